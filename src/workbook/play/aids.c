/* What the Help and Reveal menus show: missing digits, the companion grid, and a line of warnings and hints. */
#include "model/palette.h"
#include "report/phrases.h"
#include "workbook/board.h"
#include "workbook/play/parts.h"

#define NOTHING "Nothing"
#define EVERYTHING "Whole solution"

static const char *const help_names[] = {"Off", "Missing digits", "Options", "Warnings", "Hints", "Wrong entries"};

static void add_help_menu(Play *play) {
    int count = (int)play->style.most_help - HELP_CONFLICTS + 1;
    Address list = play_take_helpers(play, 1);
    Address menu = play_add_control(play, "Help", "Help", NULL);
    for (int i = 0; i < count; i++)
        page_text(play->page, address_plus(list, i, 0), help_names[i], PLAIN_FORMAT);
    page_text(play->page, menu, help_names[0], control_format());
    page_choices_from(play->page, menu, range_at(list, count, 1));
    play->help = address_plus(list, count, 0);
    page_formula(play->page, play->help,
                 FORMULA("IFERROR(MATCH(%s,%s,0),%d)", play_cell(play, menu),
                         page_range(play->page, range_at(list, count, 1), play->page), HELP_CONFLICTS),
                 PLAIN_FORMAT);
}

static void add_reveal_menu(Play *play) {
    int squares = play->size * play->size;
    Address list = play_take_helpers(play, 1);
    play->reveal = play_add_control(play, "Reveal", "Reveal", NULL);
    page_text(play->page, play->reveal, NOTHING, control_format());
    page_text(play->page, list, NOTHING, PLAIN_FORMAT);
    for (int square = 0; square < squares; square++)
        page_text(play->page, address_plus(list, square + 1, 0), play_at(play, play->board, square), PLAIN_FORMAT);
    page_text(play->page, address_plus(list, squares + 1, 0), EVERYTHING, PLAIN_FORMAT);
    page_choices_from(play->page, play->reveal, range_at(list, squares + 2, 1));
}

void play_add_help_controls(Play *play) {
    if (play->style.most_help >= HELP_MISSING)
        add_help_menu(play);
    if (play->style.most_help == HELP_WRONG)
        add_reveal_menu(play);
}

static void write_missing(const Play *play) {
    for (int line = 0; line < play->size; line++) {
        CellFormat cell_format = {.highlight.ink = INK_MUTED, .size = 8, .wraps = true, .alignment = ALIGN_CENTRE};
        page_formula(play->page, address_plus(play->board, line, play->size),
                     play_spell(play, play_unit_at(play, line, UNIT_MISSING)), cell_format);
        page_formula(play->page, address_plus(play->board, play->size, line),
                     play_spell(play, play_unit_at(play, play->size + line, UNIT_MISSING)), cell_format);
    }
}

/* A helper grid in which each square has its own text, or else that of the squares before it. Returns the last. */
static const char *first_text(Play *play, const char *(*text_of)(const Play *play, int square)) {
    Address corner = play_take_helpers(play, play->size);
    for (int square = 0; square < play->size * play->size; square++) {
        const char *before = square ? play_at(play, corner, square - 1) : "\"\"";
        page_formula(play->page, play_square(play, corner, square),
                     FORMULA("IF(%s=\"\",%s,%s)", before, text_of(play, square), before), PLAIN_FORMAT);
    }
    return play_at(play, corner, play->size * play->size - 1);
}

static const char *is_revealed(const Play *play, int square) {
    return FORMULA("%s=\"%s\"", play_cell(play, play->reveal), play_at(play, play->board, square));
}

static const char *hinted_code(const Play *play, int square) {
    const char *options = play_at(play, play->options, square);
    return FORMULA("IF(LEN(%s)=1,%s,%s)", options, options, play_at(play, play->hinted, square));
}

static const char *next_hint(const Play *play, int square) {
    return FORMULA("IF(%s>=%d,\"Next: \"&%s&\" in %s. \",\"\")", play_at(play, play->states, square), STATE_ONE_OPTION,
                   hinted_code(play, square), play_at(play, play->board, square));
}

/* Its lines are white, so that it is out of sight until it has something to show. */
static void write_companion(const Play *play, const char *is_next, Address next) {
    for (int square = 0; square < play->size * play->size; square++) {
        const char *options = play_at(play, play->options, square);
        const char *text = FORMULA("IF(%s=\"\",IF(%s=%d,\"none\",\"\"),%s)", options,
                                   play_at(play, play->states, square), STATE_NO_OPTION, play_spell(play, options));
        if (is_next)
            text = FORMULA("IF(%s=1,%s,%s)", play_at(play, next, square), hinted_code(play, square), text);
        if (is_next)
            page_formula(play->page, play_square(play, next, square),
                         FORMULA("IF(ISNUMBER(FIND(\" %s.\",%s)),1,0)", play_at(play, play->board, square), is_next),
                         PLAIN_FORMAT);
        if (play->style.most_help == HELP_WRONG)
            text = FORMULA("IF(OR(%s=\"" EVERYTHING "\",%s),%s&\"\",%s)", play_cell(play, play->reveal),
                           is_revealed(play, square), play_at(play, play->solution, square), text);
        CellFormat cell_format = board_square_format(play->style.shape, square,
                                                     (CellFormat){.size = play->size <= 6 ? 11 : 8, .wraps = true});
        LineWeight *lines[] = {&cell_format.left, &cell_format.right, &cell_format.top, &cell_format.bottom};
        for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
            *lines[i] = *lines[i] == LINE_HEAVY ? LINE_WIDE_WHITE : LINE_WHITE;
        page_formula(play->page, play_square(play, play->companion, square), text, cell_format);
    }
}

static void colour_companion(const Play *play, const char *is_next, Address next) {
    A1 cells = range_name(play_grid(play, play->companion));
    const char *state = play_at(play, play->states, 0);
    const char *shows = play_helps(play, HELP_OPTIONS);
    g_autoptr(GArray) rules = highlight_rules_new();
    if (play->style.most_help == HELP_WRONG) {
        const char *reveal = play_cell(play, play->reveal);
        const char *own_name =
            FORMULA("ADDRESS(ROW(%s),COLUMN(%s),4)", play_at(play, play->board, 0), play_at(play, play->board, 0));
        highlight_rules_add(rules, cells.text,
                            g_strdup_printf("OR(%s=\"" EVERYTHING "\",%s=%s)", reveal, reveal, own_name),
                            HIGHLIGHT_REVEALED);
        shows = FORMULA("OR(%s,%s<>\"" NOTHING "\")", shows, reveal);
    }
    if (is_next)
        highlight_rules_add(rules, cells.text, g_strdup_printf("%s=1", play_at(play, next, 0)), HIGHLIGHT_NEXT);
    highlight_rules_add(rules, cells.text, g_strdup_printf("%s=%d", state, STATE_NO_OPTION), HIGHLIGHT_WARNING);
    highlight_rules_add(rules, cells.text, g_strdup_printf("%s=%d", state, STATE_ONE_OPTION), HIGHLIGHT_ONE_OPTION);
    highlight_rules_add(rules, cells.text, g_strdup_printf("%s=%d", state, STATE_ONE_PLACE), HIGHLIGHT_ONE_PLACE);
    highlight_rules_add(rules, cells.text, g_strdup(shows), HIGHLIGHT_FOCUS);
    writer_add_rules(play->page->writer, play->page->sheet, rules);
    page_name(play->page, "Options", play_grid(play, play->companion), play->style.has_local_names);
}

static void write_strikes(const Play *play) {
    page_text(play->page, address_plus(play->strikes, -1, 0), "Strike out options here, such as 13",
              (CellFormat){.highlight.ink = INK_MUTED, .at_bottom = true});
    for (int square = 0; square < play->size * play->size; square++) {
        CellFormat cell_format = {.highlight.ink = INK_MUTED, .size = 11, .is_unlocked = true, .number_format = "@"};
        page_blank(play->page, play_square(play, play->strikes, square),
                   board_square_format(play->style.shape, square, cell_format));
    }
    page_name(play->page, "Strikes", play_grid(play, play->strikes), play->style.has_local_names);
}

static void write_message(Play *play, const char *more_hints) {
    const char *text = play_unit_at(play, play_unit_count(play) - 1, UNIT_WARNINGS);
    if (play->style.most_help >= HELP_HINTS)
        text = FORMULA("IF(%s<>\"\",%s,IF(%s,%s,\"\"))", text, text, play_helps(play, HELP_HINTS), more_hints);
    if (play->style.most_help == HELP_WRONG)
        text = FORMULA("IF(AND(%s=\"\",OR(%s,%s<>\"" NOTHING
                       "\")),\"Your own puzzle comes with no solution to compare or reveal. \",\"\")&%s",
                       play_at(play, play->solution, 0), play_helps(play, HELP_WRONG), play_cell(play, play->reveal),
                       text);
    CellFormat cell_format = {.highlight.ink = INK_MUTED, .size = 9, .wraps = true};
    Range range = range_at(address_plus(play->companion, play->size, 0), 1,
                           play->style.has_strikes ? 2 * play->size + 1 : play->size);
    page_merge(play->page, range, cell_format);
    page_formula(play->page, range_corner(range), FORMULA("TRIM(%s)", text), cell_format);
    page_name(play->page, "Advice", range_at(range_corner(range), 1, 1), play->style.has_local_names);
}

void play_write_aids(Play *play) {
    const char *hints = "\"Green: the square has one option. Yellow: a digit has only this place.\"";
    const char *next = NULL;
    Address next_flags = {0};
    if (play->style.has_strikes) {
        write_strikes(play);
        next = first_text(play, next_hint);
        next_flags = play_take_helpers(play, play->size);
        hints = FORMULA("%s&%s", next, play_write_subsets(play));
    }
    if (play->style.most_help >= HELP_MISSING)
        write_missing(play);
    if (play->style.most_help >= HELP_OPTIONS) {
        write_companion(play, next, next_flags);
        colour_companion(play, next, next_flags);
    }
    if (play->style.most_help >= HELP_WARNINGS)
        write_message(play, hints);
}
