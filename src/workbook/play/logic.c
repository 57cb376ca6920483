#include "workbook/play/logic.h"

#include "workbook/play/codes.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/marks.h"
#include "workbook/play/spellings.h"
#include "workbook/play/units.h"

/* Help that is not chosen is not worked out; help that the sheet does not offer is not even written. */
static void put_if_helped(const PlaySheet *play, Help help, Address cell, const char *formula) {
    if (play_offers(play, help))
        play_put_helper(play, cell, pool_printf(play->pool, "IF(%s,%s,\"\")", play_help_is_on(play, help), formula));
}

/* The table of units. */

/* One grid's squares of a unit, joined. */
static const char *join_squares(const PlaySheet *play, int unit, Address grid) {
    g_autoptr(GString) joined = g_string_new("");
    for (int position = 0; position < play->size; position++)
        concat_add(joined, "%s", play_square_ref(play, grid, play_unit_square(play, unit, position)));
    return g_string_chunk_insert(play->pool, joined->str);
}

static const char *count_in_unit(const PlaySheet *play, int unit, UnitFact fact, int value) {
    return codes_count(play, play_unit_ref(play, unit, fact), code_of_value(play, value));
}

/* The squares of a unit that hold a value, or still could. */
static const char *count_places(const PlaySheet *play, int unit, int value) {
    return pool_printf(play->pool, "%s+%s", count_in_unit(play, unit, FACT_HELD, value),
                       count_in_unit(play, unit, FACT_CANDIDATES, value));
}

/* Gives a condition about a value in a unit. */
typedef const char *UnitCondition(const PlaySheet *play, int unit, int value);

static const char *is_missing(const PlaySheet *play, int unit, int value) {
    return pool_printf(play->pool, "%s<%d", count_in_unit(play, unit, FACT_HELD, value),
                       shape_copies(play->style.shape, value));
}

static const char *is_single(const PlaySheet *play, int unit, int value) {
    int copies = shape_copies(play->style.shape, value);
    if (copies > 1)
        return pool_printf(play->pool, "%s=%d", count_places(play, unit, value), copies);
    return pool_printf(play->pool, "%s=1", count_in_unit(play, unit, FACT_CANDIDATES, value));
}

static const char *is_unplaceable(const PlaySheet *play, int unit, int value) {
    return pool_printf(play->pool, "%s<%d", count_places(play, unit, value), shape_copies(play->style.shape, value));
}

static const char *codes_where(const PlaySheet *play, int unit, UnitCondition *condition) {
    g_autoptr(GString) codes = g_string_new("");
    for (int value = 1; value <= play->values; value++)
        concat_add(codes, "IF(%s,%s,\"\")", condition(play, unit, value), code_of_value(play, value));
    return g_string_chunk_insert(play->pool, codes->str);
}

static const char *warnings_up_to(const PlaySheet *play, int unit) {
    const char *earlier = unit > 0 ? play_unit_ref(play, unit - 1, FACT_WARNINGS) : "\"\"";
    const char *unplaceable = play_unit_ref(play, unit, FACT_UNPLACEABLE);
    const char *symbols = concat_value(play->pool, codes_as_symbols(play, unplaceable));
    /* TRANSLATORS: one or more symbols, such as "2 7"; then a unit, such as "row 4". */
    const char *warning =
        pool_printf(play->pool, TR(play->words, "No place for %s in %s."), symbols, play_unit_name(play, unit));
    return pool_printf(play->pool, "%s&IF(%s=\"\",\"\",%s)", earlier, unplaceable,
                       concat_sentence(play->pool, "%s ", warning));
}

static void write_unit(const PlaySheet *play, int unit) {
    play_put_helper(play, play_unit_cell(play, unit, FACT_HELD), join_squares(play, unit, play->codes));
    if (!play_offers(play, HELP_MISSING))
        return;
    put_if_helped(play, HELP_MISSING, play_unit_cell(play, unit, FACT_MISSING), codes_where(play, unit, is_missing));
    put_if_helped(play, HELP_WARNINGS, play_unit_cell(play, unit, FACT_CANDIDATES),
                  join_squares(play, unit, play->candidates));
    put_if_helped(play, HELP_HINTS, play_unit_cell(play, unit, FACT_SINGLES), codes_where(play, unit, is_single));
    put_if_helped(play, HELP_WARNINGS, play_unit_cell(play, unit, FACT_UNPLACEABLE),
                  codes_where(play, unit, is_unplaceable));
    put_if_helped(play, HELP_WARNINGS, play_unit_cell(play, unit, FACT_WARNINGS), warnings_up_to(play, unit));
}

/* What a square holds. */

/* Fixed givens need no formula, of which a pupil's workbook would have hundreds more. */
static void write_given_tag(const PlaySheet *play, int square) {
    Address cell = play_square(play, play->given_tags, square);
    if (!play->style.givens)
        play_put_helper(play, cell, play_tag_in(play, play_square_ref(play, play->givens, square)));
    else if (play->style.givens->squares[square])
        canvas_put_text(play->sheet, cell, play_tag_of(play, play->style.givens->squares[square]), PLAIN_FORMAT);
}

const char *play_given_code(const PlaySheet *play, int square) {
    return pool_printf(play->pool, "LEFT(%s,1)", play_square_ref(play, play->given_tags, square));
}

/*
 * A square of the board. Cutting an entry and pasting it elsewhere would drag a direct reference along for good, so the
 * square is counted out from cells that are locked, and that move with it when lines are inserted.
 */
static const char *board_square(const PlaySheet *play, int square) {
    Address at = play_square(play, play->board, square);
    return pool_printf(play->pool, "INDEX($A%d:$%s%d,1,%d)", at.row + 1, column_name(play->missing_column - 1).text,
                       at.row + 1, at.column + 1);
}

static const char *code_in(const PlaySheet *play, int square) {
    const char *typed = play_square_ref(play, play->typed, square);
    return pool_printf(play->pool, "IF(%s>0,%s,%s)", typed, code_of_expression(play, typed),
                       play_given_code(play, square));
}

/* How often a code may stand in a unit. */
static const char *copies_allowed(const PlaySheet *play, const char *code) {
    Shape shape = play->style.shape;
    if (!shape.blocks)
        return "1";
    return pool_printf(play->pool, "IF(%s=%s,%d,1)", code, code_of_value(play, shape_block(shape)), shape.blocks);
}

static const char *conflict_flag(const PlaySheet *play, int square) {
    const char *code = play_square_ref(play, play->codes, square);
    const char *allowed = copies_allowed(play, code);
    g_autoptr(GString) tests = g_string_new("");
    for (int i = 0; i < play->rules.units_of_square[square]; i++)
        g_string_append_printf(tests, "%s%s>%s", tests->len > 0 ? "," : "",
                               codes_count(play, play_unit_ref(play, play->rules.unit_of[square][i], FACT_HELD), code),
                               allowed);
    return pool_printf(play->pool, "IF(%s=\"\",0,IF(OR(%s%s),1,0))", code, tests->str,
                       play_mark_conflicts(play, square));
}

static void write_square(const PlaySheet *play, int square) {
    write_given_tag(play, square);
    play_put_helper(play, play_square(play, play->entries, square), play_entry_in(play, board_square(play, square)));
    play_put_helper(play, play_square(play, play->typed, square),
                    play_value_of_entry(play, play_square_ref(play, play->entries, square)));
    play_put_helper(play, play_square(play, play->codes, square), code_in(play, square));
    play_put_helper(play, play_square(play, play->conflicts, square), conflict_flag(play, square));
}

/* A square's candidates. */

/* One fact about each of the square's units, joined. */
static const char *join_units(const PlaySheet *play, int square, UnitFact fact) {
    g_autoptr(GString) joined = g_string_new("");
    for (int i = 0; i < play->rules.units_of_square[square]; i++)
        concat_add(joined, "%s", play_unit_ref(play, play->rules.unit_of[square][i], fact));
    return g_string_chunk_insert(play->pool, joined->str);
}

/* A value is a candidate of an empty square if each of its units misses it, unless a mark or the player rules it out.
 */
static const char *candidates_of(const PlaySheet *play, int square, Address missing_grid) {
    const char *missing = play_square_ref(play, missing_grid, square);
    g_autoptr(GString) candidates = g_string_new("");
    for (int value = 1; value <= play->values; value++) {
        const char *code = code_of_value(play, value);
        const char *kept = code;
        if (play->style.can_strike_out)
            kept = pool_printf(play->pool, "IF(%s,\"\",%s)",
                               codes_hold(play, play_square_ref(play, play->entries, square), value), code);
        const char *is_ruled_out = play_marks_rule_out(play, square, value);
        if (is_ruled_out)
            kept = pool_printf(play->pool, "IF(%s,\"\",%s)", is_ruled_out, kept);
        concat_add(candidates, "IF(%s=%d,%s,\"\")", codes_count(play, missing, code),
                   play->rules.units_of_square[square], kept);
    }
    return pool_printf(play->pool, "IF(%s=\"\",%s,\"\")", play_square_ref(play, play->codes, square), candidates->str);
}

/* The least of a square's candidates that is a single of one of its units. */
static const char *hidden_single_of(const PlaySheet *play, int square, Address singles_grid) {
    const char *candidates = play_square_ref(play, play->candidates, square);
    const char *singles = play_square_ref(play, singles_grid, square);
    const char *single = "\"\"";
    for (int value = play->values; value >= 1; value--)
        single = pool_printf(play->pool, "IF(AND(%s,%s),%s,%s)", codes_hold(play, candidates, value),
                             codes_hold(play, singles, value), code_of_value(play, value), single);
    return single;
}

static void write_candidates(const PlaySheet *play, int square, Address missing_grid, Address singles_grid) {
    put_if_helped(play, HELP_OPTIONS, play_square(play, missing_grid, square), join_units(play, square, FACT_MISSING));
    put_if_helped(play, HELP_OPTIONS, play_square(play, play->candidates, square),
                  candidates_of(play, square, missing_grid));
    put_if_helped(play, HELP_HINTS, play_square(play, singles_grid, square), join_units(play, square, FACT_SINGLES));
    put_if_helped(play, HELP_HINTS, play_square(play, play->hidden_singles, square),
                  hidden_single_of(play, square, singles_grid));
}

void play_write_logic(PlaySheet *play) {
    play->entries = play_take_grid(play);
    play->typed = play_take_grid(play);
    play->codes = play_take_grid(play);
    play->conflicts = play_take_grid(play);
    play->candidates = play_take_grid(play);
    play->hidden_singles = play_take_grid(play);
    Address missing_grid = play_take_grid(play);
    Address singles_grid = play_take_grid(play);
    play->unit_table = play_take_helpers(play, UNIT_FACTS);
    if (play_has_cages_or_signs(play))
        play_write_marks(play);
    for (int unit = 0; unit < play_unit_count(play); unit++)
        write_unit(play, unit);
    for (int square = 0; square < play->squares; square++) {
        write_square(play, square);
        if (play_offers(play, HELP_OPTIONS))
            write_candidates(play, square, missing_grid, singles_grid);
    }
}
