#include "report/doppelblock/wording.h"

#include "engine/doppelblock/doppelblock.h"
#include "report/doppelblock/explain.h"

static const char *rules(const Words *words, Shape shape, StringPool *pool) {
    return pool_printf(
        pool,
        TR(words,
           /* TRANSLATORS: the largest digit. A block is a black square, and a clue is a number beside a line. */
           "Each row and column holds two blocks and 1 to %d once each. A clue is the sum between its line's blocks."),
        shape_digits(shape));
}

/* What is wrong with a line's blocks or its sum; NULL if nothing is. */
static const char *line_fault(Phrases phrases, const Grid *position, int line) {
    LineSpan span = line_span(position, line);
    int clue = grid_clue(position, line);
    Unit unit = line_unit(position->shape.size, line);
    if (span.blocks > position->shape.blocks)
        /* TRANSLATORS: a row or column. */
        return pool_printf(phrases.pool, TR(phrases.words, "%s has a third block"),
                           phrase_unit(phrases, unit, AS_SUBJECT));
    if (span.sum == NO_CLUE || clue == NO_CLUE || span.sum == clue)
        return NULL;
    /* TRANSLATORS: a row or column; the sum between its blocks; its clue. */
    return pool_printf(phrases.pool, TR(phrases.words, "%s adds up to %d instead of %d"),
                       phrase_unit(phrases, unit, AS_SUBJECT), span.sum, clue);
}

static const char *conflict(Phrases phrases, const char *squares, int count) {
    Grid position = located_position(phrases.located);
    const char *faults = NULL;
    for (int line = 0; line < 2 * position.shape.size; line++)
        faults = phrase_join(phrases, JOINT_COMMA, faults, line_fault(phrases, &position, line));
    if (faults)
        return pool_printf(
            phrases.pool,
            /* TRANSLATORS: whole clauses such as "row 2 has a third block"; a square, or a list of squares. */
            TR_PLURAL(phrases.words, "%s: a rule is broken at %s", "%s: a rule is broken at %s", count), faults,
            squares);
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: a square, or a list of squares. */
                       TR_PLURAL(phrases.words, "a digit repeats in a row or column at %s",
                                 "a digit repeats in a row or column at %s", count),
                       squares);
}

const KindWording doppelblock_wording = {
    .title = TR_LATER("Doppelblock"),
    .advice = TR_LATER(
        "Begin with the extremes: a clue of 0 means that the two blocks touch, and the largest clue puts them at the "
        "ends. For any other clue, ask how many digits could add up to it; that tells how far apart its blocks can "
        "be."),
    .rules = rules,
    .explain = doppelblock_explain,
    .conflict = conflict,
};
