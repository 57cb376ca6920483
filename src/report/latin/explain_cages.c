#include "report/latin/explain_clues.h"

#include "engine/latin/logic/techniques.h"

/* "The cage of two squares at B2 adds up to 4" */
static const char *cage_premise(Phrases phrases, Unit cage) {
    static const char *const premises[] = {
        /* TRANSLATORS: it begins a sentence. It has "two" or "6"; a square; the clue of the cage. */
        [OPERATION_ADD] = TR_LATER("The cage of %s squares at %s adds up to %d"),
        /* TRANSLATORS: it begins a sentence. It has "two" or "6"; a square; the clue of the cage. */
        [OPERATION_SUBTRACT] = TR_LATER("The cage of %s squares at %s has a difference of %d"),
        /* TRANSLATORS: it begins a sentence. It has "two" or "6"; a square; the clue of the cage. */
        [OPERATION_MULTIPLY] = TR_LATER("The cage of %s squares at %s multiplies to %d"),
        /* TRANSLATORS: it begins a sentence. It has "two" or "6"; a square; the clue of the cage. */
        [OPERATION_DIVIDE] = TR_LATER("The cage of %s squares at %s divides to give %d"),
        /* TRANSLATORS: it begins a sentence. It has "two" or "6"; a square; the clue of the cage. */
        [OPERATION_HIDDEN] = TR_LATER("The cage of %s squares at %s makes %d by some operation"),
    };
    static const char *const numbers[] = {
        [2] = TR_CONTEXT_LATER("squares of a cage", "two"),
        TR_CONTEXT_LATER("squares of a cage", "three"),
        TR_CONTEXT_LATER("squares of a cage", "four"),
        TR_CONTEXT_LATER("squares of a cage", "five"),
    };
    const Grid *givens = &phrases.located->givens;
    uint16_t squares[MAX_MARKED_SQUARES];
    int count = unit_list(cage, givens, squares);
    const char *number = count < (int)G_N_ELEMENTS(numbers)
                             ? TR_CONTEXT(phrases.words, "squares of a cage", numbers[count])
                             : pool_printf(phrases.pool, "%d", count);
    CageClue clue = grid_cage_clue(givens, cage.index);
    return pool_printf(phrases.pool, TR(phrases.words, premises[clue.operation]), number,
                       phrase_square(phrases, squares[0]), clue.target);
}

static int digits_in(Combination combination) {
    int count = 0;
    for (int value = 1; value <= MAX_MARKED_SIZE; value++)
        count += combination_copies(combination, value);
    return count;
}

/* "1, 1 and 3" */
static const char *combination_phrase(Phrases phrases, Combination combination) {
    const char *digits[MAX_MARKED_SIZE];
    int count = 0;
    for (int value = 1; value <= MAX_MARKED_SIZE; value++)
        for (int copy = 0; copy < combination_copies(combination, value); copy++)
            digits[count++] = phrase_value(phrases, value);
    return join_list(phrases.words, phrases.pool, JOINT_AND, digits, count);
}

/* "1 and 5, or 2 and 4" */
static const char *combinations_phrase(Phrases phrases, const Step *step) {
    const char *text = combination_phrase(phrases, step->combinations[0]);
    for (int i = 1; i < step->combination_count; i++)
        /* TRANSLATORS: between two sets of digits: "1 and 5, or 2 and 4". */
        text = pool_printf(phrases.pool, TR_CONTEXT(phrases.words, "sets of digits", "%s, or %s"), text,
                           combination_phrase(phrases, step->combinations[i]));
    return text;
}

/* Whether the step's combinations are of all the squares of its cage, which is its pattern. */
static bool is_all_blank(const Step *step) {
    return digits_in(step->combinations[0]) == set_count(&step->pattern);
}

static const char *explain_last_square(Phrases phrases, const Step *step) {
    SquareSet squares = unit_squares(step->base[0], &phrases.located->givens);
    const char *square = phrase_square(phrases, step->place.value ? step->place.square : step->eliminations[0].square);
    if (set_count(&squares) == 1)
        /* TRANSLATORS: a square, and a digit. */
        return pool_printf(phrases.pool, TR(phrases.words, "%s is a cage by itself, so it holds its clue, %s."), square,
                           phrase_value(phrases, step->place.value));
    /* TRANSLATORS: "The cage of two squares at B2 adds up to 4"; a square; a digit, or a list such as "3 or 7". */
    return pool_printf(phrases.pool, TR(phrases.words, "%s, so its last blank square, %s, can only be %s."),
                       cage_premise(phrases, step->base[0]), square, phrase_values(phrases, step->values, JOINT_OR));
}

static const char *explain_one_combination(Phrases phrases, const Step *step) {
    const char *premise = cage_premise(phrases, step->base[0]);
    const char *digits = combinations_phrase(phrases, step);
    if (is_all_blank(step))
        /* TRANSLATORS: "The cage of two squares at B2 adds up to 4"; a list of digits. */
        return pool_printf(phrases.pool, TR(phrases.words, "%s, so it holds %s."), premise, digits);
    /* TRANSLATORS: "The cage of three squares at B2 adds up to 9"; a list of digits. */
    return pool_printf(phrases.pool, TR(phrases.words, "%s, so its blank squares hold %s."), premise, digits);
}

/* The premise, and what the cage's blanks can hold if that is little enough to list. */
static const char *cage_and_combinations(Phrases phrases, const Step *step) {
    /* TRANSLATORS: makes a sentence of "The cage of two squares at B2 adds up to 4". */
    const char *premise = pool_printf(phrases.pool, TR_CONTEXT(phrases.words, "a cage's clue", "%s."),
                                      cage_premise(phrases, step->base[0]));
    if (!step->combination_count)
        return premise;
    const char *left =
        pool_printf(phrases.pool,
                    /* TRANSLATORS: sets of digits, such as "1 and 5, or 2 and 4". */
                    TR(phrases.words, "With the options that are left, its blank squares can only hold %s."),
                    combinations_phrase(phrases, step));
    return phrase_join(phrases, JOINT_SENTENCES, premise, left);
}

/* Whether a digit that is lost stands in a combination, so that it is the order which rules it out. */
static bool depends_on_order(const Step *step) {
    for (int i = 0; i < step->elimination_count; i++)
        for (int k = 0; k < step->combination_count; k++)
            if (combination_copies(step->combinations[k], step->eliminations[i].value))
                return true;
    return false;
}

static const char *explain_combinations(Phrases phrases, const Step *step) {
    const char *more = NULL;
    if (!step->combination_count)
        more = TR(phrases.words, "Some options of its squares are in no way of making that.");
    else if (depends_on_order(step))
        more = TR(phrases.words,
                  "A square can keep a digit only if the others have the rest of its set among their options.");
    return phrase_join(phrases, JOINT_SENTENCES, cage_and_combinations(phrases, step), more);
}

static const char *explain_pointing(Phrases phrases, const Step *step) {
    const char *outcome = pool_printf(
        phrases.pool,
        /* TRANSLATORS: "it" is a cage. A digit with its article, "a 7"; a row, column or box, after in. */
        TR(phrases.words, "However it is filled, it has %s in %s."),
        phrase_a_value(phrases, lowest_value(step->values)), phrase_unit(phrases, step->cover[0], AFTER_IN));
    return phrase_join(phrases, JOINT_SENTENCES, cage_and_combinations(phrases, step), outcome);
}

static const char *explain_claiming(Phrases phrases, const Step *step) {
    return pool_printf(
        phrases.pool,
        /* TRANSLATORS: a row, column or box; a digit; a cage, after in; "The cage of ... adds up to 9". */
        TR(phrases.words, "In %1$s, the %2$s can go only in %3$s. %4$s, and must do so with that %2$s."),
        phrase_unit(phrases, step->base[0], AFTER_OPENING_IN), phrase_value(phrases, lowest_value(step->values)),
        phrase_unit(phrases, step->cover[0], AFTER_IN), cage_premise(phrases, step->cover[0]));
}

const char *explain_cage_step(Phrases phrases, const Step *step) {
    switch ((Technique)step->technique) {
    case CAGE_LAST_SQUARE:
        return explain_last_square(phrases, step);
    case ONE_COMBINATION:
        return explain_one_combination(phrases, step);
    case CAGE_POINTING:
        return explain_pointing(phrases, step);
    case CAGE_CLAIMING:
        return explain_claiming(phrases, step);
    default:
        return explain_combinations(phrases, step);
    }
}
