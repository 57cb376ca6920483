#include "report/latin/explain.h"

#include "engine/core/bits.h"
#include "engine/latin/logic/techniques.h"
#include "report/latin/explain_clues.h"
#include "report/names.h"

/* techniques.h says what the chain of each technique holds. */
static const char *chain_square(Phrases phrases, const Step *step, int index) {
    return phrase_square(phrases, step->chain[index].square);
}

static const char *chain_value(Phrases phrases, const Step *step, int index) {
    return phrase_value(phrases, step->chain[index].value);
}

/* The value of a pattern that is about just one. */
static const char *pattern_value(Phrases phrases, const Step *step) {
    return phrase_value(phrases, lowest_value(step->values));
}

static const char *base_units(Phrases phrases, const Step *step, UnitRole role) {
    return phrase_units(phrases, step->base, step->base_count, role);
}

static const char *cover_units(Phrases phrases, const Step *step, UnitRole role) {
    return phrase_units(phrases, step->cover, step->cover_count, role);
}

static const char *explain_last_square(Phrases phrases, const Step *step) {
    const char *square = phrase_square(phrases, step->place.square);
    const char *value = phrase_value(phrases, step->place.value);
    /* TRANSLATORS: a row, column or box; a square; a digit. */
    return pool_printf(phrases.pool, TR(phrases.words, "In %s, %s is the last blank square, and only %s is missing."),
                       base_units(phrases, step, AFTER_OPENING_IN), square, value);
}

static const char *explain_hidden_single(Phrases phrases, const Step *step) {
    const char *unit = base_units(phrases, step, AFTER_OPENING_IN);
    const char *square = phrase_square(phrases, step->place.square);
    const char *a_value = phrase_a_value(phrases, step->place.value);
    const char *any_unit = any_unit_term(phrases.words, phrases.located->cells.shape);
    if (step->follows_eliminations)
        return pool_printf(
            phrases.pool,
            /* TRANSLATORS: 1 is a row, column or box; 2 a square; 3 is like "a 7"; 4 "a row, column or box". */
            TR(phrases.words, "In %1$s, only %2$s can hold %3$s: every other blank square there shares "
                              "%4$s with %3$s, or has lost it in an earlier step."),
            unit, square, a_value, any_unit);
    return pool_printf(
        phrases.pool,
        /* TRANSLATORS: 1 is a row, column or box; 2 a square; 3 is like "a 7"; 4 "a row, column or box". */
        TR(phrases.words, "In %1$s, only %2$s can hold %3$s: every other blank square there shares %4$s with %3$s."),
        unit, square, a_value, any_unit);
}

static const char *explain_naked_single(Phrases phrases, const Step *step) {
    const char *square = phrase_square(phrases, step->place.square);
    const char *a_value = phrase_a_value(phrases, step->place.value);
    const char *units = own_units_term(phrases.words, &phrases.located->givens, step->place.square);
    if (step->follows_eliminations)
        return pool_printf(
            phrases.pool,
            /* TRANSLATORS: a square; a digit with its article, "a 7"; "its row, column and box". */
            TR(phrases.words, "%s can only be %s: %s, with the earlier steps, rule out everything else."), square,
            a_value, units);
    /* TRANSLATORS: a square; a digit with its article, "a 7"; "its row, column and box". */
    return pool_printf(phrases.pool, TR(phrases.words, "%s can only be %s: %s rule out everything else."), square,
                       a_value, units);
}

static const char *explain_locked(Phrases phrases, const Step *step) {
    const char *squares = phrase_squares(phrases, &step->pattern);
    if (set_count(&step->pattern) == 2)
        /* TRANSLATORS: a box or line; a digit; two squares; a line or box, after in. */
        return pool_printf(phrases.pool, TR(phrases.words, "In %s, the %s must go in one of %s, which both lie in %s."),
                           base_units(phrases, step, AFTER_OPENING_IN), pattern_value(phrases, step), squares,
                           cover_units(phrases, step, AFTER_IN));
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: a box or line; a digit; three or more squares, which choose the form; a line or
                          box, after in. */
                       TR_PLURAL(phrases.words, "In %s, the %s must go in one of %s, which all lie in %s.",
                                 "In %s, the %s must go in one of %s, which all lie in %s.", set_count(&step->pattern)),
                       base_units(phrases, step, AFTER_OPENING_IN), pattern_value(phrases, step), squares,
                       cover_units(phrases, step, AFTER_IN));
}

static const char *explain_common_peer(Phrases phrases, const Step *step) {
    return pool_printf(
        phrases.pool,
        /* TRANSLATORS: 1 is a row, column or box; 2 a digit; 3 squares; 4 "a row, column or box". */
        TR(phrases.words,
           "In %1$s, the %2$s must go in one of %3$s. No square that shares %4$s with each of those can hold it."),
        base_units(phrases, step, AFTER_OPENING_IN), pattern_value(phrases, step),
        phrase_squares(phrases, &step->pattern), any_unit_term(phrases.words, phrases.located->cells.shape));
}

static const char *explain_naked_subset(Phrases phrases, const Step *step) {
    const char *squares = phrase_squares(phrases, &step->pattern);
    const char *values = phrase_values(phrases, step->values, JOINT_AND);
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: a row, column or box; two to four squares; as many digits. */
                       TR_PLURAL(phrases.words, "In %s, the squares %s have only %s between them, and so use those up.",
                                 "In %s, the squares %s have only %s between them, and so use those up.",
                                 set_count(&step->pattern)),
                       base_units(phrases, step, AFTER_OPENING_IN), squares, values);
}

static const char *explain_hidden_subset(Phrases phrases, const Step *step) {
    const char *squares = phrase_squares(phrases, &step->pattern);
    const char *values = phrase_values(phrases, step->values, JOINT_AND);
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: a row, column or box; two to four digits; as many squares. */
                       TR_PLURAL(phrases.words, "In %s, %s fit only in %s, and so fill those squares.",
                                 "In %s, %s fit only in %s, and so fill those squares.", set_count(&step->pattern)),
                       base_units(phrases, step, AFTER_OPENING_IN), values, squares);
}

static const char *explain_fish(Phrases phrases, const Step *step) {
    const char *squares = phrase_squares(phrases, &step->pattern);
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: 1 is two to four lines, which choose the form; 2 a digit; 3 squares; 4 crossing
                          lines, after of. */
                       TR_PLURAL(phrases.words, "In %1$s, the %2$s can go only in %3$s. That uses up the %2$s of %4$s.",
                                 "In %1$s, the %2$s can go only in %3$s. That uses up the %2$s of %4$s.",
                                 step->base_count),
                       base_units(phrases, step, AFTER_OPENING_IN), pattern_value(phrases, step), squares,
                       cover_units(phrases, step, AFTER_OF));
}

static const char *explain_wing(Phrases phrases, const Step *step) {
    const char *pivot = chain_square(phrases, step, 0);
    const char *first_value = chain_value(phrases, step, 1);
    const char *first_wing = chain_square(phrases, step, 1);
    const char *second_value = chain_value(phrases, step, 2);
    const char *second_wing = chain_square(phrases, step, 2);
    const char *value = pattern_value(phrases, step);
    if (step->technique == XY_WING)
        return pool_printf(phrases.pool,
                           /* TRANSLATORS: 1, 3 and 6 are squares; 2, 4 and 5 are digits. "It" is square 1. */
                           TR(phrases.words, "If %1$s is %2$s, then %3$s is %4$s. If it is %5$s, then %6$s is %4$s. It "
                                             "has no other option, so one of these squares is %4$s."),
                           pivot, first_value, first_wing, value, second_value, second_wing);
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: 1, 3 and 6 are squares; 2, 4 and 5 are digits. "It" is square 1. */
                       TR(phrases.words, "If %1$s is %2$s, then %3$s is %4$s. If it is %5$s, then %6$s is %4$s. Its "
                                         "only other option is %4$s, so one of these squares is %4$s."),
                       pivot, first_value, first_wing, value, second_value, second_wing);
}

static const char *explain_w_wing(Phrases phrases, const Step *step) {
    const char *first_end = chain_square(phrases, step, 0);
    const char *first_place = chain_square(phrases, step, 1);
    const char *second_place = chain_square(phrases, step, 2);
    const char *second_end = chain_square(phrases, step, 3);
    const char *linking_value = chain_value(phrases, step, 0);
    return pool_printf(
        phrases.pool,
        TR(phrases.words,
           /* TRANSLATORS: 1, 2, 5 and 6 are squares; 3 and 4 are digits; 7 is a row, column or box, after in. */
           "%1$s and %2$s can each be only %3$s or %4$s. They cannot both be %3$s, which would rule out "
           "%5$s and %6$s, its only places in %7$s. So one of them is %4$s."),
        first_end, second_end, linking_value, pattern_value(phrases, step), first_place, second_place,
        base_units(phrases, step, AFTER_IN));
}

/* How a rectangle avoids the second solution. The last two corners of its chain are those with other options. */
static const char *rectangle_way_out(Phrases phrases, const Step *step) {
    Candidate lost = step->eliminations[0];
    const char *third = chain_square(phrases, step, 2);
    const char *fourth = chain_square(phrases, step, 3);
    if (step->base_count) {
        const char *kept = phrase_value(phrases, lowest_value(step->values & ~value_bit(lost.value)));
        /* TRANSLATORS: a row, column or box; two squares; a digit. */
        return pool_printf(phrases.pool, TR(phrases.words, "In %s, one of %s and %s must be %s."),
                           base_units(phrases, step, AFTER_OPENING_IN), third, fourth, kept);
    }
    if (set_has(&step->pattern, lost.square))
        /* TRANSLATORS: "them" is the four squares that the sentence before it names. */
        return TR(phrases.words, "Three of them can hold nothing else.");
    /* TRANSLATORS: a digit with its article, "a 7"; two squares. */
    return pool_printf(phrases.pool, TR(phrases.words, "The only way out is %s in %s or %s."),
                       phrase_a_value(phrases, lost.value), third, fourth);
}

static const char *explain_rectangle(Phrases phrases, const Step *step) {
    const char *corners = phrase_squares(phrases, &step->pattern);
    const char *values = phrase_values(phrases, step->values, JOINT_AND);
    const char *danger =
        pool_printf(phrases.pool,
                    /* TRANSLATORS: four squares; two digits. */
                    TR(phrases.words, "If %s held only %s, those could swap, and the puzzle would have two solutions."),
                    corners, values);
    return phrase_join(phrases, JOINT_SENTENCES, danger, rectangle_way_out(phrases, step));
}

static const char *explain_bug(Phrases phrases, const Step *step) {
    return pool_printf(phrases.pool,
                       TR(phrases.words,
                          /* TRANSLATORS: a square; a digit with its article, "a 7". */
                          "%s must be %s: without that option every blank square would have two options, each of them "
                          "twice in its row, column and box, and such a grid never has exactly one solution."),
                       phrase_square(phrases, step->place.square), phrase_a_value(phrases, step->place.value));
}

/* "B2 is 5", or "B2 is not 5". */
static const char *chain_clause(Phrases phrases, const Step *step, int index, bool holds) {
    const char *square = chain_square(phrases, step, index);
    const char *value = chain_value(phrases, step, index);
    if (holds)
        /* TRANSLATORS: a square and a digit, as a whole clause in a chain of consequences. */
        return pool_printf(phrases.pool, TR_CONTEXT(phrases.words, "consequence", "%s is %s"), square, value);
    /* TRANSLATORS: a square and a digit, as a whole clause in a chain of consequences. */
    return pool_printf(phrases.pool, TR_CONTEXT(phrases.words, "consequence", "%s is not %s"), square, value);
}

/* The chain's candidates are false and true by turns. */
static const char *explain_chain(Phrases phrases, const Step *step) {
    const char *consequences = chain_clause(phrases, step, 1, true);
    for (int i = 2; i < step->chain_length; i++) {
        const char *next = chain_clause(phrases, step, i, i % 2 == 1);
        consequences =
            pool_printf(phrases.pool,
                        /* TRANSLATORS: a chain of clauses such as "B2 is 5", and the clause that follows from it. */
                        TR_CONTEXT(phrases.words, "consequence", "%s, so %s"), consequences, next);
    }
    int last = step->chain_length - 1;
    return pool_printf(
        phrases.pool,
        /* TRANSLATORS: 1 and 4 are squares; 2 and 5 are digits; 3 is clauses: "B2 is 5, so C2 is not 5". */
        TR(phrases.words, "If %1$s is not %2$s, then %3$s. Either way, %1$s is %2$s or %4$s is %5$s."),
        chain_square(phrases, step, 0), chain_value(phrases, step, 0), consequences, chain_square(phrases, step, last),
        chain_value(phrases, step, last));
}

/* The placements that follow from a forcing chain's first; NULL if it fails with none. */
static const char *forced_placements(Phrases phrases, const Step *step) {
    /* Where the dead end is a square, and not a unit, that square ends the chain. */
    int placements = step->base_count ? step->chain_length : step->chain_length - 1;
    const char *clauses = NULL;
    for (int i = 1; i < placements; i++)
        clauses = phrase_join(phrases, JOINT_COMMA, clauses, chain_clause(phrases, step, i, true));
    /* TRANSLATORS: one or more whole clauses such as "B2 is 5". "It follows: %s." would do too. */
    return clauses ? pool_printf(phrases.pool, TR(phrases.words, "Then %s."), clauses) : NULL;
}

static const char *dead_end(Phrases phrases, const Step *step) {
    if (step->base_count && step->base[0].type == UNIT_CAGE)
        /* TRANSLATORS: a cage. */
        return pool_printf(phrases.pool, TR(phrases.words, "That leaves no way to fill %s."),
                           base_units(phrases, step, AS_OBJECT));
    if (step->base_count) {
        const char *a_value = phrase_a_value(phrases, lowest_value(step->values));
        /* TRANSLATORS: a digit with its article, "a 7"; a row, column or box, after in. */
        return pool_printf(phrases.pool, TR(phrases.words, "That leaves no place for %s in %s."), a_value,
                           base_units(phrases, step, AFTER_IN));
    }
    const char *square = chain_square(phrases, step, step->chain_length - 1);
    /* TRANSLATORS: a square. */
    return pool_printf(phrases.pool, TR(phrases.words, "That leaves nothing for %s."), square);
}

static const char *explain_forcing_chain(Phrases phrases, const Step *step) {
    const char *square = chain_square(phrases, step, 0);
    const char *value = chain_value(phrases, step, 0);
    /* TRANSLATORS: a square, and a digit. */
    const char *text = pool_printf(phrases.pool, TR(phrases.words, "Suppose that %s is %s."), square, value);
    text = phrase_join(phrases, JOINT_SENTENCES, text, forced_placements(phrases, step));
    return phrase_join(phrases, JOINT_SENTENCES, text, dead_end(phrases, step));
}

const char *latin_explain(Phrases phrases, const Step *step) {
    switch ((Technique)step->technique) {
    case LAST_SQUARE:
        return explain_last_square(phrases, step);
    case HIDDEN_SINGLE:
        return explain_hidden_single(phrases, step);
    case NAKED_SINGLE:
        return explain_naked_single(phrases, step);
    case POINTING:
    case CLAIMING:
        return explain_locked(phrases, step);
    case NAKED_PAIR:
    case NAKED_TRIPLE:
    case NAKED_QUAD:
        return explain_naked_subset(phrases, step);
    case HIDDEN_PAIR:
    case HIDDEN_TRIPLE:
    case HIDDEN_QUAD:
        return explain_hidden_subset(phrases, step);
    case X_WING:
    case SWORDFISH:
    case JELLYFISH:
        return explain_fish(phrases, step);
    case XY_WING:
    case XYZ_WING:
        return explain_wing(phrases, step);
    case W_WING:
        return explain_w_wing(phrases, step);
    case UNIQUE_RECTANGLE:
        return explain_rectangle(phrases, step);
    case BUG:
        return explain_bug(phrases, step);
    case FORCING_CHAIN:
    case WHAT_IF:
        return explain_forcing_chain(phrases, step);
    case COMMON_PEER:
        return explain_common_peer(phrases, step);
    case LEFTOVERS:
        return explain_leftovers(phrases, step);
    case CAGE_LAST_SQUARE:
    case ONE_COMBINATION:
    case CAGE_COMBINATIONS:
    case CAGE_POINTING:
    case CAGE_CLAIMING:
        return explain_cage_step(phrases, step);
    case RULE_OF_45:
    case INNIES_AND_OUTIES:
    case LINE_SUM:
    case LINE_PRODUCT:
    case PARITY:
        return explain_area_total(phrases, step);
    case SIGN:
    case SIGN_CHAIN:
    case SIGN_FORK:
        return explain_sign_step(phrases, step);
    default:
        return explain_chain(phrases, step);
    }
}
