/*
 * The hidden logic. Each entry is read once, into a code of one character. One joined text of codes for each row,
 * column and box then gives repeats, options and singles with FIND, SUBSTITUTE and LEN, which every program treats
 * alike; COUNTIF on what was typed would not.
 */
#include "report/terms.h"
#include "workbook/play/parts.h"

#define CODES "123456789ABCDEFG"

const char *play_helps(const Play *play, Help help) {
    return FORMULA("%s>=%d", play_cell(play, play->help), help);
}

int play_unit_count(const Play *play) {
    return (shape_has_boxes(play->style.shape) ? UNIT_TYPES : UNIT_BOX) * play->size;
}

Unit play_unit(const Play *play, int unit) {
    return (Unit){(uint8_t)(unit / play->size), (uint8_t)(unit % play->size)};
}

const char *play_unit_name(const Play *play, int unit) {
    return unit_term(play->page->writer->words, play_unit(play, unit), play->page->pool);
}

const char *play_unit_at(const Play *play, int unit, UnitColumn column) {
    return FORMULA("%s", address_name(address_plus(play->units, unit, (int)column)).text);
}

const char *play_has(const Play *play, const char *codes, int value) {
    return FORMULA("ISNUMBER(FIND(\"%c\",%s))", value_to_char(value), codes);
}

static const char *join(const Play *play, GString *terms) {
    const char *joined = FORMULA("%s", terms->str + 1);
    g_string_free(terms, TRUE);
    return joined;
}

const char *play_spell(const Play *play, const char *codes) {
    GString *terms = g_string_new("");
    for (int value = 1; value <= play->values; value++)
        g_string_append_printf(terms, "&IF(%s,%s,\"\")", play_has(play, codes, value),
                               formula_quoted(play->page->pool, FORMULA("%s ", play->style.symbols->text[value])));
    return FORMULA("TRIM(%s)", join(play, terms));
}

const char *play_count_of(const Play *play, const char *code, const char *codes) {
    return FORMULA("LEN(%s)-LEN(SUBSTITUTE(%s,%s,\"\"))", codes, codes, code);
}

/* The codes for which a condition holds. */
typedef const char *Condition(const Play *play, int subject, int value);

static const char *codes_where(const Play *play, Condition *holds, int subject) {
    GString *terms = g_string_new("");
    for (int value = 1; value <= play->values; value++)
        g_string_append_printf(terms, "&IF(%s,\"%c\",\"\")", holds(play, subject, value), value_to_char(value));
    return join(play, terms);
}

static const char *count_in_unit(const Play *play, int unit, UnitColumn column, int value) {
    return play_count_of(play, FORMULA("\"%c\"", value_to_char(value)), play_unit_at(play, unit, column));
}

static const char *is_missing(const Play *play, int unit, int value) {
    return FORMULA("%s<%d", count_in_unit(play, unit, UNIT_HELD, value), shape_copies(play->style.shape, value));
}

static const char *has_one_place(const Play *play, int unit, int value) {
    if (shape_copies(play->style.shape, value) > 1)
        return FORMULA("%s+%s=%d", count_in_unit(play, unit, UNIT_HELD, value),
                       count_in_unit(play, unit, UNIT_OPTIONS, value), shape_copies(play->style.shape, value));
    return FORMULA("%s=1", count_in_unit(play, unit, UNIT_OPTIONS, value));
}

static const char *is_homeless(const Play *play, int unit, int value) {
    return FORMULA("%s+%s<%d", count_in_unit(play, unit, UNIT_HELD, value),
                   count_in_unit(play, unit, UNIT_OPTIONS, value), shape_copies(play->style.shape, value));
}

/* One column of the square's units, joined. */
static const char *of_units(const Play *play, int square, UnitColumn column) {
    GString *terms = g_string_new("");
    for (int unit = 0; unit < play_unit_count(play); unit++)
        if (unit_holds(play_unit(play, unit), play->style.shape, square))
            g_string_append_printf(terms, "&%s", play_unit_at(play, unit, column));
    return join(play, terms);
}

/* One grid's squares of a unit, joined. */
static const char *of_squares(const Play *play, int unit, Address grid) {
    GString *terms = g_string_new("");
    for (int square = 0; square < play->size * play->size; square++)
        if (unit_holds(play_unit(play, unit), play->style.shape, square))
            g_string_append_printf(terms, "&%s", play_at(play, grid, square));
    return join(play, terms);
}

/* A value is an option if each of the square's units misses it. */
static const char *options_of(const Play *play, int square, Address missing) {
    GString *terms = g_string_new("");
    const char *all_missing = play_at(play, missing, square);
    for (int value = 1; value <= play->values; value++) {
        const char *code = FORMULA("\"%c\"", value_to_char(value));
        const char *test = FORMULA("%s=%d", play_count_of(play, code, all_missing), play_unit_count(play) / play->size);
        const char *kept =
            play->style.has_strikes
                ? FORMULA("IF(%s,\"\",%s)", play_has(play, play_at(play, play->strikes, square), value), code)
                : code;
        g_string_append_printf(terms, "&IF(%s,%s,\"\")", test, kept);
    }
    return join(play, terms);
}

static const char *hinted_of(const Play *play, int square, Address singles) {
    const char *formula = "\"\"";
    for (int value = play->values; value >= 1; value--)
        formula = FORMULA("IF(AND(%s,%s),\"%c\",%s)", play_has(play, play_at(play, play->options, square), value),
                          play_has(play, play_at(play, singles, square), value), value_to_char(value), formula);
    return formula;
}

/* Help that is not chosen is not worked out; help that the sheet does not offer is not even written. */
static void write_if_helped(const Play *play, Help help, Address cell, const char *formula) {
    if (help <= play->style.most_help)
        page_formula(play->page, cell, FORMULA("IF(%s,%s,\"\")", play_helps(play, help), formula), PLAIN_FORMAT);
}

static void write_unit(const Play *play, int unit) {
    Address row = address_plus(play->units, unit, 0);
    const char *homeless = play_unit_at(play, unit, UNIT_HOMELESS);
    page_formula(play->page, address_plus(row, 0, UNIT_HELD), of_squares(play, unit, play->codes), PLAIN_FORMAT);
    if (play->style.most_help < HELP_MISSING)
        return;
    write_if_helped(play, HELP_MISSING, address_plus(row, 0, UNIT_MISSING), codes_where(play, is_missing, unit));
    write_if_helped(play, HELP_WARNINGS, address_plus(row, 0, UNIT_OPTIONS), of_squares(play, unit, play->options));
    write_if_helped(play, HELP_HINTS, address_plus(row, 0, UNIT_SINGLES), codes_where(play, has_one_place, unit));
    write_if_helped(play, HELP_WARNINGS, address_plus(row, 0, UNIT_HOMELESS), codes_where(play, is_homeless, unit));
    write_if_helped(play, HELP_WARNINGS, address_plus(row, 0, UNIT_WARNINGS),
                    FORMULA("%s&IF(%s=\"\",\"\",\"No place for \"&%s&\" in %s. \")",
                            unit ? play_unit_at(play, unit - 1, UNIT_WARNINGS) : "\"\"", homeless,
                            play_spell(play, homeless), play_unit_name(play, unit)));
}

static const char *state_of_blank(const Play *play, int square) {
    const char *options = play_at(play, play->options, square);
    const char *state = "0";
    if (play->style.most_help >= HELP_HINTS)
        state = FORMULA("IF(%s,IF(LEN(%s)=1,%d,IF(%s=\"\",0,%d)),0)", play_helps(play, HELP_HINTS), options,
                        STATE_ONE_OPTION, play_at(play, play->hinted, square), STATE_ONE_PLACE);
    if (play->style.most_help >= HELP_WARNINGS)
        state = FORMULA("IF(AND(%s,%s=\"\"),%d,%s)", play_helps(play, HELP_WARNINGS), options, STATE_NO_OPTION, state);
    return FORMULA("IF(IFERROR(TRIM(%s),\"?\")=\"\",%s,%d)", play_at(play, play->board, square), state,
                   STATE_UNREADABLE);
}

static const char *value_in(const Play *play, Address grid, int square) {
    const char *trimmed = FORMULA("TRIM(%s)", play_at(play, grid, square));
    return FORMULA("IFERROR(%s,0)", formula_value_of(play->page->pool, trimmed, play->style.symbols, play->values));
}

/* `state`, unless the square is a block. */
static const char *or_block(const Play *play, int square, State state) {
    int block = shape_block(play->style.shape);
    return block > 0 ? FORMULA("IF(%s=%d,%d,%d)", play_at(play, play->typed, square), block, STATE_BLOCK, state)
                     : FORMULA("%d", state);
}

static const char *state_of(const Play *play, int square) {
    const char *given = play_at(play, play->givens, square);
    const char *typed = play_at(play, play->typed, square);
    const char *clashing =
        play->style.most_help >= HELP_CONFLICTS ? FORMULA("%s=1", play_at(play, play->clashes, square)) : "0";
    const char *entry = or_block(play, square, STATE_PLAIN);
    if (play->style.most_help == HELP_WRONG)
        entry = FORMULA("IF(IF(%s,AND(%s<>\"\",%s<>%s),0),%d,%s)", play_helps(play, HELP_WRONG),
                        play_at(play, play->solution, square), typed, value_in(play, play->solution, square),
                        STATE_WRONG, entry);
    return FORMULA("IF(%s<>\"\",IF(%s<>%s,%d,IF(%s,%d,%s)),IF(%s=0,%s,IF(%s,%d,%s)))", given, typed,
                   value_in(play, play->givens, square), STATE_COVERED, clashing, STATE_CLASHING_GIVEN,
                   or_block(play, square, STATE_GIVEN), typed, state_of_blank(play, square), clashing, STATE_CLASHING,
                   entry);
}

static const char *clash_of(const Play *play, int square) {
    const char *code = play_at(play, play->codes, square);
    int block = shape_block(play->style.shape);
    const char *most =
        block > 0 ? FORMULA("IF(%s=\"%c\",%d,1)", code, value_to_char(block), play->style.shape.blocks) : "1";
    const char *tests = "";
    for (int unit = 0; unit < play_unit_count(play); unit++)
        if (unit_holds(play_unit(play, unit), play->style.shape, square))
            tests = FORMULA("%s,%s>%s", tests, play_count_of(play, code, play_unit_at(play, unit, UNIT_HELD)), most);
    return FORMULA("IF(%s=\"\",0,IF(OR(%s),1,0))", code, tests + 1);
}

static void write_square(const Play *play, int square, Address missing, Address singles) {
    Page *page = play->page;
    const char *typed = play_at(play, play->typed, square);
    const char *code = play_at(play, play->codes, square);
    const char *given = play_at(play, play->givens, square);
    page_formula(page, play_square(play, play->typed, square), value_in(play, play->board, square), PLAIN_FORMAT);
    page_formula(page, play_square(play, play->codes, square),
                 FORMULA("IF(AND(%s=0,%s=\"\"),\"\",MID(\"" CODES "\",IF(%s>0,%s,%s),1))", typed, given, typed, typed,
                         value_in(play, play->givens, square)),
                 PLAIN_FORMAT);
    page_formula(page, play_square(play, play->clashes, square), clash_of(play, square), PLAIN_FORMAT);
    page_formula(page, play_square(play, play->states, square), state_of(play, square), PLAIN_FORMAT);
    page_formula(page, address_plus(play_square(play, play->states, square), play->pitch, 0),
                 FORMULA("IF(%s=\"\",0,%d)", given, STATE_GIVEN), PLAIN_FORMAT);
    if (play->style.most_help < HELP_OPTIONS)
        return;
    write_if_helped(play, HELP_OPTIONS, play_square(play, missing, square), of_units(play, square, UNIT_MISSING));
    write_if_helped(play, HELP_OPTIONS, play_square(play, play->options, square),
                    FORMULA("IF(%s=\"\",%s,\"\")", code, options_of(play, square, missing)));
    write_if_helped(play, HELP_HINTS, play_square(play, singles, square), of_units(play, square, UNIT_SINGLES));
    write_if_helped(play, HELP_HINTS, play_square(play, play->hinted, square), hinted_of(play, square, singles));
}

void play_write_logic(Play *play) {
    Address *grids[] = {&play->typed, &play->codes, &play->clashes, &play->options, &play->hinted, &play->states};
    for (size_t i = 0; i < G_N_ELEMENTS(grids); i++)
        *grids[i] = play_take_helpers(play, play->size);
    Address missing = play_take_helpers(play, play->size);
    Address singles = play_take_helpers(play, play->size);
    play->units = play_take_helpers(play, UNIT_COLUMNS);
    for (int unit = 0; unit < play_unit_count(play); unit++)
        write_unit(play, unit);
    for (int square = 0; square < play->size * play->size; square++)
        write_square(play, square, missing, singles);
}
