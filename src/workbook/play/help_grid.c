#include "workbook/play/help_grid.h"

#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/formula.h"
#include "workbook/play/codes.h"
#include "workbook/play/help_menus.h"
#include "workbook/play/states.h"

/* Up to six candidates fit a square in the larger type. */
enum { MOST_IN_LARGE_TYPE = 6, LARGE_TYPE_SIZE = 11, SMALL_TYPE_SIZE = 8 };

static LineWeight in_white(LineWeight line) {
    return line == LINE_HEAVY ? LINE_WIDE_WHITE : LINE_WHITE;
}

/* Its lines are white, so that the grid is out of sight until it has something to show. */
static CellFormat square_format(const PlaySheet *play, int square) {
    CellFormat format = {.size = play->size <= MOST_IN_LARGE_TYPE ? LARGE_TYPE_SIZE : SMALL_TYPE_SIZE, .wraps = true};
    format = board_walled_format(&play->drawing.squares[square], format);
    format.left = in_white(format.left);
    format.right = in_white(format.right);
    format.top = in_white(format.top);
    format.bottom = in_white(format.bottom);
    return format;
}

static const char *square_text(const PlaySheet *play, int square, const NextHint *next) {
    const char *candidates = play_square_ref(play, play->candidates, square);
    /* TRANSLATORS: stands in a small square, in place of its options. */
    const char *none = formula_quoted(play->pool, TR_CONTEXT(play->words, "options of a square", "none"));
    const char *text = pool_printf(play->pool, "IF(%s=\"\",IF(%s=%d,%s,\"\"),%s)", candidates,
                                   play_square_ref(play, play->states, square), SQUARE_NO_CANDIDATE, none,
                                   codes_as_symbols(play, candidates));
    if (next)
        text = pool_printf(play->pool, "IF(%s=1,%s,%s)", play_square_ref(play, next->flags, square),
                           play_hinted_code(play, square), text);
    if (play_has_solution(play)) {
        const char *name = formula_quoted(play->pool, play_square_ref(play, play->board, square));
        text = pool_printf(play->pool, "IF(%s,%s&\"\",%s)", play_reveals_square(play, name),
                           play_square_ref(play, play->solution, square), text);
    }
    return text;
}

/* The condition, but never in a gap of the outline. The caller frees it. */
static char *in_a_square(const PlaySheet *play, const char *condition) {
    if (!shape_has(play->style.shape, RULE_OVERLAPS))
        return g_strdup(condition);
    return g_strdup_printf("AND(ISNUMBER(%s),%s)", play_square_ref(play, play->states, 0), condition);
}

static void colour_squares(const PlaySheet *play, const NextHint *next) {
    A1 cells = range_name(play_grid(play, play->help_grid));
    const char *state = play_square_ref(play, play->states, 0);
    const char *is_in_use = play_help_is_on(play, HELP_OPTIONS);
    g_autoptr(GArray) rules = highlight_rules_new();
    if (play_has_solution(play)) {
        const char *square = play_square_ref(play, play->board, 0);
        /* With 4, ADDRESS gives a name without dollar signs, as the menu has it. */
        const char *name = pool_printf(play->pool, "ADDRESS(ROW(%s),COLUMN(%s),4)", square, square);
        highlight_rules_add(rules, cells.text, in_a_square(play, play_reveals_square(play, name)), HIGHLIGHT_REVEALED);
        is_in_use = pool_printf(play->pool, "OR(%s,%s)", is_in_use, play_reveals_any(play));
    }
    if (next)
        highlight_rules_add(rules, cells.text, g_strdup_printf("%s=1", play_square_ref(play, next->flags, 0)),
                            HIGHLIGHT_NEXT);
    highlight_rules_add(rules, cells.text, g_strdup_printf("%s=%d", state, SQUARE_NO_CANDIDATE), HIGHLIGHT_WARNING);
    highlight_rules_add(rules, cells.text, g_strdup_printf("%s=%d", state, SQUARE_ONE_CANDIDATE),
                        HIGHLIGHT_ONE_CANDIDATE);
    highlight_rules_add(rules, cells.text, g_strdup_printf("%s=%d", state, SQUARE_ONE_PLACE), HIGHLIGHT_ONE_PLACE);
    highlight_rules_add(rules, cells.text, in_a_square(play, is_in_use), HIGHLIGHT_FOCUS);
    writer_add_rules(play->sheet->writer, play->sheet->worksheet, rules);
}

void play_write_help_grid(const PlaySheet *play, const NextHint *next) {
    for (int square = 0; square < play->squares; square++) {
        CellFormat format = square_format(play, square);
        Address cell = play_merge(play, play_square_cells(play, play->help_grid, square), format);
        canvas_put_formula(play->sheet, cell, square_text(play, square, next), format);
    }
    colour_squares(play, next);
    play_define_name(play, "Options", play_grid(play, play->help_grid));
}
