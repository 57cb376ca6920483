#include "report/latin/conflict.h"

#include "engine/core/conflicts.h"
#include "report/findings.h"
#include "report/names.h"

static const char *repeat_clause(Phrases phrases, const char *squares, int count) {
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: "a row, column or box"; a square, or a list of squares. */
                       TR_PLURAL(phrases.words, "a digit repeats in %s at %s", "a digit repeats in %s at %s", count),
                       any_unit_term_after_in(phrases.words, phrases.located->cells.shape), squares);
}

static const char *cage_clause(Phrases phrases, const Cage *cage, Unit unit, const uint8_t *values) {
    const Words *words = phrases.words;
    const char *name = phrase_unit(phrases, unit, AS_SUBJECT);
    uint8_t digits[MAX_MARKED_SQUARES];
    int count = 0;
    for (int i = 0; i < cage->length; i++)
        if (values[cage->squares[i]])
            digits[count++] = values[cage->squares[i]];
    CageClue clue = cage->clue;
    int made = cage_clue_for(clue.operation, digits, count).target;
    if (count < cage->length)
        /* TRANSLATORS: a cage, and its clue. */
        return pool_printf(phrases.pool, TR(words, "%s can no longer make %d"), name, clue.target);
    if (clue.operation == OPERATION_ADD)
        /* TRANSLATORS: a row, column or cage; what it adds up to; its clue. */
        return pool_printf(phrases.pool, TR(words, "%s adds up to %d instead of %d"), name, made, clue.target);
    if (clue.operation == OPERATION_HIDDEN || made < 0 || made > MAX_TARGET)
        /* TRANSLATORS: a cage, and its clue. */
        return pool_printf(phrases.pool, TR(words, "%s does not make %d"), name, clue.target);
    /* TRANSLATORS: a cage; its product, difference or quotient; its clue. */
    return pool_printf(phrases.pool, TR(words, "%s makes %d instead of %d"), name, made, clue.target);
}

/* Lists the clauses for broken cages and signs, and returns how many there are. */
static int list_broken_clues(Phrases phrases, const Rules *rules, const uint8_t *values, const char **clauses) {
    int count = 0;
    for (int i = 0; i < rules->cage_count; i++)
        if (cage_is_broken(&rules->cages[i], values))
            clauses[count++] = cage_clause(phrases, &rules->cages[i], (Unit){UNIT_CAGE, (uint8_t)i}, values);
    for (const OrderedPair *pair = rules->orders; pair < rules->orders + rules->order_count; pair++)
        if (order_is_broken(*pair, values))
            /* TRANSLATORS: two squares. */
            clauses[count++] = pool_printf(phrases.pool, TR(phrases.words, "%s should be smaller than %s"),
                                           phrase_square(phrases, pair->smaller), phrase_square(phrases, pair->larger));
    return count;
}

const char *latin_conflict(Phrases phrases, const char *squares, int count) {
    enum { MOST_TOLD = 4 };
    if (!shape_has(phrases.located->cells.shape, RULES_OF_NUMBERS))
        return repeat_clause(phrases, squares, count);
    Grid position = located_position(phrases.located);
    Rules rules;
    rules_init(&rules, &position);
    const char *text = NULL;
    SquareSet repeats = conflicts_of_repeats(&rules, position.squares);
    if (set_count(&repeats)) {
        g_autofree char *names = square_list(phrases.words, phrases.located, &repeats, MOST_NAMED_SQUARES);
        text = repeat_clause(phrases, names, set_count(&repeats));
    }
    const char *clauses[MAX_MARKED_SQUARES + MAX_ORDERS];
    int broken = list_broken_clues(phrases, &rules, position.squares, clauses);
    if (broken > MOST_TOLD) {
        int others = broken - (MOST_TOLD - 1);
        /* TRANSLATORS: how many cages or signs, beyond those that were named. */
        clauses[MOST_TOLD - 1] = pool_printf(
            phrases.pool, TR_PLURAL(phrases.words, "%d more clues are broken", "%d more clues are broken", others),
            others);
    }
    for (int i = 0; i < broken && i < MOST_TOLD; i++)
        text = phrase_join(phrases, JOINT_CLAUSES, text, clauses[i]);
    return text;
}
