#include "workbook/play/help_grid.h"

#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/formula.h"
#include "workbook/play/candidates.h"
#include "workbook/play/captions.h"
#include "workbook/play/looks.h"

/* Up to six candidates fit a square in the larger type. */
enum { MOST_IN_LARGE_TYPE = 6, LARGE_TYPE_SIZE = 11 };
#define SMALL_TYPE_SIZE 7.5

enum { FILL_OTHER_BOX = 0xf0f6fc };

typedef enum { SHOWS_NOTHING, SHOWS_ASKED, SHOWS_OPTIONS, SHOWS_SOLUTION } Showing;

static LineWeight in_white(LineWeight line) {
    return line == LINE_HEAVY ? LINE_WIDE_WHITE : LINE_WHITE;
}

/* Its lines are white, so that the grid is out of sight until it has something to show. */
static CellFormat square_format(const PlaySheet *play, int square) {
    CellFormat format = {.size = play->size <= MOST_IN_LARGE_TYPE ? LARGE_TYPE_SIZE : SMALL_TYPE_SIZE, .wraps = true};
    format.size = MIN(format.size, set_lines_type_size(play));
    format = board_walled_format(&play->drawing.squares[square], format);
    format.left = in_white(format.left);
    format.right = in_white(format.right);
    format.top = in_white(format.top);
    format.bottom = in_white(format.bottom);
    return format;
}

const char *play_reveals_any(const PlaySheet *play) {
    return pool_printf(play->pool, "%s+%s>0", play_cell_ref(play, play->revealed),
                       play_count_in_state(play, SQUARE_ASKED, play->sheet));
}

static void write_label(const PlaySheet *play, const char *showing) {
    StringPool *pool = play->pool;
    /* TRANSLATORS: above a grid with the digits that each square could still hold. */
    const char *options = TR_CONTEXT(play->words, "label", "Options");
    const char *revealed = TR_CONTEXT(play->words, "label", "Revealed squares");
    const char *label = pool_printf(pool, "IF(%s=%d,%s,\"\")", showing, SHOWS_OPTIONS, formula_quoted(pool, options));
    if (play_has_solution(play))
        label = pool_printf(pool, "CHOOSE(%s+1,\"\",%s,%s,%s)", showing, formula_quoted(pool, revealed),
                            formula_quoted(pool, options),
                            formula_quoted(pool, TR_CONTEXT(play->words, "label", "Solution")));
    Range over = range_at(address_plus(play->help_grid, -1, 0), 1, play->columns);
    canvas_put_formula(play->sheet, range_corner(over), label,
                       canvas_fit_line(play->sheet, (LineRoom){over, play->advice.right}, revealed, caption_format()));
}

/* Returns a reference to the Showing, which the grid's label puts in words. */
static const char *write_showing(PlaySheet *play) {
    StringPool *pool = play->pool;
    const char *is_on = play_help_is_on(play, HELP_OPTIONS);
    const char *showing = pool_printf(pool, "IF(%s,%d,%d)", is_on, SHOWS_OPTIONS, SHOWS_NOTHING);
    if (play_has_solution(play))
        showing = pool_printf(pool, "IF(%s=1,%d,IF(%s,%d,IF(%s,%d,%d)))", play_cell_ref(play, play->revealed),
                              SHOWS_SOLUTION, is_on, SHOWS_OPTIONS, play_reveals_any(play), SHOWS_ASKED, SHOWS_NOTHING);
    Address cell = play_take_helpers(play, 1);
    play_put_helper(play, cell, play_unless_leftover(play, showing, pool_printf(pool, "%d", SHOWS_NOTHING)));
    write_label(play, play_cell_ref(play, cell));
    return play_cell_ref(play, cell);
}

static const char *is_revealed(const PlaySheet *play, const char *is_asked, const char *showing) {
    return pool_printf(play->pool, "%s>IF(%s,%d,%d)", showing, is_asked, SHOWS_NOTHING, SHOWS_OPTIONS);
}

static const char *square_text(const PlaySheet *play, int square, const char *showing, const NextHint *next) {
    StringPool *pool = play->pool;
    const char *state = play_square_ref(play, play->states, square);
    /* TRANSLATORS: stands in a small square, in place of its options: 5 letters at most, or a sign. */
    const char *none = formula_quoted(pool, TR_CONTEXT(play->words, "options of a square", "none"));
    const char *options =
        pool_printf(pool, "IF(%s=%d,%s,%s)", state, SQUARE_NO_CANDIDATE, none, play_options_text(play, square));
    if (next)
        options = pool_printf(pool, "IF(%s=1,%s,%s)", play_square_ref(play, next->flags, square), next->code, options);
    options = pool_printf(pool, "IF(%s=%d,%s,\"\")", showing, SHOWS_OPTIONS, options);
    if (!play_has_solution(play))
        return options;
    return pool_printf(pool, "IF(%s,%s&\"\",%s)",
                       is_revealed(play, pool_printf(pool, "%s=%d", state, SQUARE_ASKED), showing),
                       play_square_ref(play, play->solution, square), options);
}

/* The condition, but never in a gap of the outline. The caller frees it. */
static char *in_a_square(const PlaySheet *play, const char *condition) {
    if (!shape_has(play->style.shape, RULE_OVERLAPS))
        return g_strdup(condition);
    return g_strdup_printf("AND(ISNUMBER(%s),%s)", play_square_ref(play, play->states, 0), condition);
}

/* A rule cannot draw a heavy line, so every other box is lighter. */
static const char *is_in_lighter_box(const PlaySheet *play) {
    Shape shape = play->style.shape;
    const char *corner = play_cell_ref(play, play->help_grid);
    return pool_printf(play->pool, "MOD(INT((ROW()-ROW(%s))/%d)+INT((COLUMN()-COLUMN(%s))/%d),2)=1", corner,
                       shape.box_rows * play->placement.span[DOWN], corner,
                       shape.box_columns * play->placement.span[ACROSS]);
}

/* The look of the squares where a condition holds, and no other rule. */
static void add_ground(const PlaySheet *play, GArray *rules, const char *condition) {
    A1 cells = range_name(play_grid(play, play->help_grid));
    if (shape_has_boxes(play->style.shape))
        highlight_rules_add(
            rules, cells.text,
            in_a_square(play, pool_printf(play->pool, "AND(%s,%s)", condition, is_in_lighter_box(play))),
            (Highlight){.fill = FILL_OTHER_BOX});
    highlight_rules_add(rules, cells.text, in_a_square(play, condition), HIGHLIGHT_FOCUS);
}

/* LibreOffice tries the rules in order for every square at every entry, so the commonest cases come first. */
static void colour_squares(const PlaySheet *play, const char *showing, const NextHint *next) {
    StringPool *pool = play->pool;
    A1 cells = range_name(play_grid(play, play->help_grid));
    const char *letter = play_look_on_help_grid(play);
    const char *has_options = pool_printf(pool, "%s=%d", showing, SHOWS_OPTIONS);
    g_autoptr(GArray) rules = highlight_rules_new();
    highlight_rules_add(rules, cells.text, g_strdup_printf("%s=%d", showing, SHOWS_NOTHING), HIGHLIGHT_PLAIN);
    const char *is_ordinary = pool_printf(pool, "AND(%s>%d,%s<%d,%s)", showing, SHOWS_NOTHING, showing, SHOWS_SOLUTION,
                                          look_is_before(play, letter, SQUARE_ASKED));
    if (play->is_onward_hint.on_help_grid)
        is_ordinary =
            pool_printf(pool, "IF(AND(%s,%s),0,%s)", has_options, play->is_onward_hint.on_help_grid, is_ordinary);
    add_ground(play, rules, is_ordinary);
    if (play_has_solution(play))
        highlight_rules_add(rules, cells.text,
                            in_a_square(play, is_revealed(play, look_is(play, letter, SQUARE_ASKED), showing)),
                            HIGHLIGHT_REVEALED);
    if (next)
        highlight_rules_add(rules, cells.text,
                            g_strdup_printf("AND(%s,%s=1)", has_options, play_square_ref(play, next->flags, 0)),
                            HIGHLIGHT_NEXT);
    if (play->is_onward_hint.on_help_grid)
        highlight_rules_add(rules, cells.text,
                            g_strdup_printf("AND(%s,%s)", has_options, play->is_onward_hint.on_help_grid),
                            HIGHLIGHT_NEXT);
    const Highlight highlights[SQUARE_STATES] = {
        [SQUARE_NO_CANDIDATE] = HIGHLIGHT_WARNING,
        [SQUARE_ONE_CANDIDATE] = {.fill = HIGHLIGHT_ONE_CANDIDATE.fill, .bold = true},
        [SQUARE_ONE_PLACE] = {.fill = HIGHLIGHT_ONE_PLACE.fill, .italic = true}};
    for (SquareState each = SQUARE_NO_CANDIDATE; each < SQUARE_STATES; each++)
        highlight_rules_add(rules, cells.text,
                            g_strdup_printf("AND(%s,%s)", has_options, look_is(play, letter, (int)each)),
                            highlights[each]);
    writer_add_rules(play->sheet->writer, play->sheet->worksheet, rules);
}

void play_write_help_grid(PlaySheet *play, const NextHint *next) {
    const char *showing = write_showing(play);
    for (int square = 0; square < play->squares; square++) {
        CellFormat format = square_format(play, square);
        Address cell = play_merge(play, play_square_cells(play, play->help_grid, square), format);
        canvas_put_formula(play->sheet, cell, square_text(play, square, showing, next), format);
    }
    colour_squares(play, showing, next);
    play_define_name(play, "Options", play_grid(play, play->help_grid));
}
