#include "engine/doppelblock/syllabus.h"

#include "engine/doppelblock/ladder.h"

#include <limits.h>
#include <stdlib.h>

/* What a step costs, for each square. */
enum { LINE_WORK = 1, WHAT_IF_WORK = 4 };

/* With all its clues, no smaller puzzle is known to need it. */
static const int smallest_size[DOPPELBLOCK_TECHNIQUES] = {
    [ONLY_PLACE] = 5, [BLOCK_DISTANCE] = 4, [DIGIT_SETS] = 4, [LONG_WHAT_IF] = 7};

struct Deducer {
    int64_t *work;
    LineCache *cache; /* owned; may be NULL, which only costs time */
};

static TechniqueFacts facts(Shape shape, int technique) {
    static const TechniqueFacts all[DOPPELBLOCK_TECHNIQUES] = {
        [EXTREME_CLUE] = {.level = LEVEL_BEGINNER,
                          .stand_ins = TECHNIQUE_BIT(BLOCK_DISTANCE) | TECHNIQUE_BIT(DIGIT_SETS),
                          .companions = TECHNIQUE_BIT(ONLY_CANDIDATE) | TECHNIQUE_BIT(ONLY_PLACE)},
        [ONLY_CANDIDATE] = {.level = LEVEL_BEGINNER, .stand_ins = ~(TechniqueSet)0},
        [ONLY_PLACE] = {.level = LEVEL_BEGINNER},
        [BLOCK_DISTANCE] = {.level = LEVEL_BEGINNER, .stand_ins = TECHNIQUE_BIT(DIGIT_SETS)},
        [DIGIT_SETS] = {.level = LEVEL_BEGINNER},
        [BLOCK_PAIRS] = {.level = LEVEL_EASY},
        [LINE_LOGIC] = {.level = LEVEL_MEDIUM},
        [WHAT_IF] = {.level = LEVEL_HARD},
        [LONG_WHAT_IF] = {.level = LEVEL_EXPERT},
    };

    TechniqueFacts facts = all[technique];
    facts.rating = technique;
    facts.is_out_of_reach = shape.size < smallest_size[technique];
    return facts;
}

static Deducer *open_deducer(const Grid *solution, int64_t *work) {
    Deducer *deducer = malloc(sizeof *deducer);
    if (deducer) {
        deducer->work = work;
        deducer->cache = line_cache_new(solution->shape.size);
    }
    return deducer;
}

static void close_deducer(Deducer *deducer) {
    line_cache_free(deducer->cache);
    free(deducer);
}

static int take_steps(Deducer *deducer, const Grid *givens, TechniqueSet techniques, int most, Deduced *deduced) {
    int steps = doppelblock_take_steps(givens, techniques, most, deducer->cache, deduced);
    int work = techniques >= TECHNIQUE_BIT(WHAT_IF) ? WHAT_IF_WORK : LINE_WORK;
    *deducer->work += (int64_t)(steps + 1) * shape_squares(givens->shape) * work;
    return steps;
}

static void advance(Deducer *deducer, const Grid *givens, TechniqueSet techniques, Deduced *deduced) {
    take_steps(deducer, givens, techniques, INT_MAX, deduced);
}

static bool has_step(Deducer *deducer, const Grid *givens, int technique, const Deduced *deduced) {
    Deduced copy = *deduced;
    return take_steps(deducer, givens, TECHNIQUE_BIT(technique), 1, &copy);
}

const Syllabus doppelblock_syllabus = {
    .facts = facts,
    .open = open_deducer,
    .close = close_deducer,
    .advance = advance,
    .has_step = has_step,
};
