/*
 * Two grids hold complements: what a square does not hold, and what it cannot. So GCD over a unit gives the values that
 * none of its squares holds, or can hold. A block may stand twice in a unit, which no set can tell, and so is counted.
 */
#include "workbook/play/candidates.h"

#include "workbook/play/codes.h"
#include "workbook/play/concatenation.h"
#include "workbook/play/marks.h"
#include "workbook/play/spellings.h"
#include "workbook/play/sum_options.h"
#include "workbook/play/units.h"

/* No sentence is added to warnings that are longer than this, so that they fit their place. */
enum { ENOUGH_WARNINGS = 90 };

/* Grids of sets that only this file reads. */
typedef struct {
    Address not_held;
    Address not_struck; /* where candidates can be struck out */
} InnerGrids;

/* Help that is not chosen is not worked out; help that the sheet does not offer is not even written. */
static void put_if_helped(const PlaySheet *play, Help help, Address cell, const char *formula) {
    if (play_offers(play, help))
        play_put_helper(play, cell, pool_printf(play->pool, "IF(%s,%s,1)", play_help_is_on(play, help), formula));
}

/* A grid of sets has one for each part, side by side. */
static Address take_grid_of_sets(PlaySheet *play) {
    return play_take_helpers(play, set_parts(play) * play->columns);
}

static Address grid_of_part(const PlaySheet *play, Address grid, int part) {
    return address_plus(grid, 0, part * play->columns);
}

static ValueSet set_of_unit(const PlaySheet *play, int unit, UnitFact fact) {
    ValueSet set = {0};
    for (int part = 0; part < set_parts(play); part++)
        set.parts[part] = play_unit_ref(play, unit, play_unit_fact_part(fact, part));
    return set;
}

/* Blocks. A puzzle that has them has few enough values for one part. */

static int block_prime(const PlaySheet *play) {
    return set_prime_of(play, shape_block(play->style.shape));
}

static int set_of_digits(const PlaySheet *play) {
    return set_full(play, 0) / block_prime(play);
}

static const char *could_be_block(const PlaySheet *play, int square) {
    return pool_printf(play->pool, "MOD(%s,%d)=0", play_square_ref(play, play->candidates, square), block_prime(play));
}

static const char *count_block_places(const PlaySheet *play, int unit) {
    const char *count = play_unit_ref(play, unit, FACT_BLOCKS);
    for (int position = 0; position < play->size; position++)
        count = pool_printf(play->pool, "%s+(%s)", count, could_be_block(play, play_unit_square(play, unit, position)));
    return count;
}

/* The table of units. */

/* The values that some sets have in common; but the block is among them just if there are too few of `blocks`. */
static const char *lacking_in_all(const PlaySheet *play, const char *sets, const char *blocks) {
    if (!blocks)
        return pool_printf(play->pool, "GCD(%s)", sets);
    return pool_printf(play->pool, "GCD(%d,%s)*IF(%s<%d,%d,1)", set_of_digits(play), sets, blocks,
                       play->style.shape.blocks, block_prime(play));
}

static void write_unit_sets(const PlaySheet *play, int unit, Address not_held, int part) {
    bool has_blocks = play->style.shape.blocks > 0;
    const char *sets = play_unit_squares(play, unit, grid_of_part(play, not_held, part), NO_SQUARE_LEFT_OUT);
    put_if_helped(play, HELP_MISSING, play_unit_cell(play, unit, play_unit_fact_part(FACT_MISSING, part)),
                  lacking_in_all(play, sets, has_blocks ? play_unit_ref(play, unit, FACT_BLOCKS) : NULL));
    if (has_blocks)
        put_if_helped(play, HELP_WARNINGS, play_unit_cell(play, unit, FACT_BLOCK_PLACES),
                      count_block_places(play, unit));
    sets = pool_printf(play->pool, "%s,%s", play_unit_ref(play, unit, play_unit_fact_part(FACT_MISSING, part)),
                       play_unit_squares(play, unit, grid_of_part(play, play->excluded, part), NO_SQUARE_LEFT_OUT));
    put_if_helped(play, HELP_WARNINGS, play_unit_cell(play, unit, play_unit_fact_part(FACT_UNPLACEABLE, part)),
                  lacking_in_all(play, sets, has_blocks ? play_unit_ref(play, unit, FACT_BLOCK_PLACES) : NULL));
}

static const char *warning_of(const PlaySheet *play, const char *symbols, const char *unit) {
    /* TRANSLATORS: one or more symbols, such as "2 7"; then a unit, such as "row 4". */
    return pool_printf(play->pool, TR(play->words, "No place for %s in %s."), symbols, unit);
}

static void make_room_for_warnings(const PlaySheet *play) {
    const char *warning = warning_of(play, "1 2", play_unit_name(play, play->size));
    const char *all = warning;
    while (g_utf8_strlen(all, -1) <= ENOUGH_WARNINGS)
        all = pool_printf(play->pool, "%s %s", all, warning);
    play_fit_advice(play, all);
}

static void write_warnings(const PlaySheet *play, int unit) {
    canvas_put_text(play->sheet, play_unit_cell(play, unit, FACT_NAME), play_unit_name(play, unit), PLAIN_FORMAT);
    const char *earlier = unit > 0 ? play_unit_ref(play, unit - 1, FACT_WARNINGS) : "\"\"";
    ValueSet unplaceable = set_of_unit(play, unit, FACT_UNPLACEABLE);
    const char *symbols = concat_value(play->pool, set_as_list(play, unplaceable));
    const char *name = concat_value(play->pool, play_unit_ref(play, unit, FACT_NAME));
    const char *warning = warning_of(play, symbols, name);
    play_put_helper(play, play_unit_cell(play, unit, FACT_WARNINGS),
                    pool_printf(play->pool, "%s&IF(OR(%s,LEN(%s)>%d),\"\",%s)", earlier,
                                set_is_empty(play, unplaceable), earlier, ENOUGH_WARNINGS,
                                concat_sentence(play->pool, "%s ", warning)));
}

/* A square's candidates. */

/* Gives a condition under which a value cannot stand in an empty square, or NULL. */
typedef const char *RulingOut(const PlaySheet *play, int square, int value);

/* By anything but the square's units and the player. */
static const char *ruled_out(const PlaySheet *play, int square, int value) {
    return play->margin ? play_sums_rule_out(play, square, value) : play_marks_rule_out(play, square, value);
}

static const char *is_in_entry(const PlaySheet *play, int square, int value) {
    return codes_hold(play, play_square_ref(play, play->entries, square), value);
}

/* One part of the set of the values that are not ruled out; NULL if none can be. */
static const char *values_left(const PlaySheet *play, int square, int part, RulingOut *rules_out) {
    g_autoptr(GString) factors = g_string_new("");
    int certain = set_full(play, part);
    for (int value = 1; value <= play->values; value++) {
        const char *condition = set_part_of(play, value) == part ? rules_out(play, square, value) : NULL;
        if (condition) {
            g_string_append_printf(factors, "*IF(%s,1,%d)", condition, set_prime_of(play, value));
            certain /= set_prime_of(play, value);
        }
    }
    return factors->len > 0 ? pool_printf(play->pool, "%d%s", certain, factors->str) : NULL;
}

/* A sheet with strikes has few enough values for one part. */
static const char *values_not_struck(const PlaySheet *play, int square) {
    return pool_printf(play->pool, "IF(%s,%s,%d)",
                       play_begins_as_strikes(play, play_square_ref(play, play->entries, square)),
                       values_left(play, square, 0, is_in_entry), set_full(play, 0));
}

/* A value is a candidate of an empty square if each of its units misses it, unless something else rules it out. */
static const char *candidates_of(const PlaySheet *play, const InnerGrids *grids, int square, int part) {
    g_autoptr(GString) sets =
        g_string_new(play_units_of_square(play, square, play_unit_fact_part(FACT_MISSING, part), ","));
    const char *left = values_left(play, square, part, ruled_out);
    if (left)
        g_string_append_printf(sets, ",%s", left);
    if (play->style.can_strike_out)
        g_string_append_printf(sets, ",%s", play_square_ref(play, grids->not_struck, square));
    return pool_printf(play->pool, "IF(AND(%s,%s=\"\"),GCD(%s),1)", play_help_is_on(play, HELP_OPTIONS),
                       play_square_ref(play, play->codes, square), sets->str);
}

ValueSet play_candidates(const PlaySheet *play, int square) {
    ValueSet set = {0};
    for (int part = 0; part < set_parts(play); part++)
        set.parts[part] = play_square_ref(play, grid_of_part(play, play->candidates, part), square);
    return set;
}

/* The digits among a square's candidates that the other squares of a unit exclude. */
static const char *singles_in_unit(const PlaySheet *play, int square, int unit, int part) {
    const char *digits = play->style.shape.blocks ? pool_printf(play->pool, "%d,", set_of_digits(play)) : "";
    return pool_printf(play->pool, "GCD(%s%s,%s)", digits, play_candidates(play, square).parts[part],
                       play_unit_squares(play, unit, grid_of_part(play, play->excluded, part), square));
}

/* The block is a single where a unit has just as many places for it as it needs. */
static const char *block_as_single(const PlaySheet *play, int square) {
    const char *is_needed = pool_printf(play->pool, "=%d", play->style.shape.blocks);
    const char *places =
        play_units_of_square(play, square, FACT_BLOCK_PLACES, pool_printf(play->pool, "%s,", is_needed));
    return pool_printf(play->pool, "IF(AND(%s,OR(%s%s)),%d,1)", could_be_block(play, square), places, is_needed,
                       block_prime(play));
}

static const char *singles_of(const PlaySheet *play, int square) {
    g_autoptr(GString) factors = g_string_new("");
    for (int part = 0; part < set_parts(play); part++)
        for (int i = 0; i < play->rules.units_of_square[square]; i++)
            g_string_append_printf(factors, "*%s", singles_in_unit(play, square, play->rules.unit_of[square][i], part));
    if (play->style.shape.blocks)
        g_string_append_printf(factors, "*%s", block_as_single(play, square));
    return g_string_chunk_insert(play->pool, factors->str + 1);
}

static void write_square(const PlaySheet *play, int square, const InnerGrids *grids) {
    if (play->style.can_strike_out)
        play_put_helper(play, play_square(play, grids->not_struck, square), values_not_struck(play, square));
    for (int part = 0; part < set_parts(play); part++) {
        play_put_helper(play, play_square(play, grid_of_part(play, grids->not_held, part), square),
                        set_without_code(play, part, play_square_ref(play, play->codes, square)));
        if (play_offers(play, HELP_OPTIONS))
            play_put_helper(play, play_square(play, grid_of_part(play, play->candidates, part), square),
                            candidates_of(play, grids, square, part));
        /* Without N(), Univer would multiply by a reciprocal, and miss the whole number. */
        if (play_offers(play, HELP_WARNINGS))
            play_put_helper(
                play, play_square(play, grid_of_part(play, play->excluded, part), square),
                pool_printf(play->pool, "%d/N(%s)", set_full(play, part), play_candidates(play, square).parts[part]));
    }
    put_if_helped(play, HELP_HINTS, play_square(play, play->singles, square), singles_of(play, square));
}

void play_write_candidates(PlaySheet *play) {
    if (!play_offers(play, HELP_MISSING))
        return;
    play_write_set_tables(play);
    InnerGrids grids = {.not_held = take_grid_of_sets(play)};
    if (play->style.can_strike_out)
        grids.not_struck = play_take_grid(play);
    play->candidates = take_grid_of_sets(play);
    play->excluded = take_grid_of_sets(play);
    play->singles = play_take_grid(play);
    for (int square = 0; square < play->squares; square++)
        write_square(play, square, &grids);
    for (int unit = 0; unit < play_unit_count(play); unit++) {
        for (int part = 0; part < set_parts(play); part++)
            write_unit_sets(play, unit, grids.not_held, part);
        if (play_offers(play, HELP_WARNINGS))
            write_warnings(play, unit);
    }
    if (play_offers(play, HELP_WARNINGS))
        make_room_for_warnings(play);
}

/* What the rest of the sheet reads. */

const char *play_has_no_candidate(const PlaySheet *play, int square) {
    return set_is_empty(play, play_candidates(play, square));
}

const char *play_has_one_candidate(const PlaySheet *play, int square) {
    return set_is_single(play, play_candidates(play, square));
}

const char *play_has_hidden_single(const PlaySheet *play, int square) {
    return pool_printf(play->pool, "%s>1", play_square_ref(play, play->singles, square));
}

const char *play_options_text(const PlaySheet *play, int square) {
    return pool_printf(play->pool, "IF(%s,\"\",%s)", play_has_no_candidate(play, square),
                       set_as_lines(play, play_candidates(play, square)));
}

const char *play_missing_text(const PlaySheet *play, int unit) {
    ValueSet missing = set_of_unit(play, unit, FACT_MISSING);
    bool is_row = unit < play->size;
    return pool_printf(play->pool, "IF(%s,\"\",%s)", set_is_empty(play, missing),
                       is_row ? set_as_list(play, missing) : set_as_narrow_list(play, missing));
}

const char *play_warnings(const PlaySheet *play) {
    return play_unit_ref(play, play_unit_count(play) - 1, FACT_WARNINGS);
}
