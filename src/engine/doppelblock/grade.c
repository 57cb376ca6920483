#include "engine/doppelblock/grade.h"

#include "engine/doppelblock/ladder.h"
#include "engine/doppelblock/level.h"
#include "engine/doppelblock/line_cache.h"

static bool add_to_grade(const Step *step, void *data) {
    Grade *grade = data;
    if (step->rating > grade->rating)
        grade->rating = step->rating;
    grade->techniques |= 1U << step->technique;
    return true;
}

Grade doppelblock_grade(const Grid *givens, bool with_rating) {
    LineCache *cache = line_cache_new(givens->shape.size);
    Grade grade = {.level = doppelblock_level(givens, LEVEL_EXPERT, cache), .rating = LOWEST_RATING};
    line_cache_free(cache);
    if (with_rating)
        doppelblock_walk(givens, NULL, givens, add_to_grade, &grade);
    if (grade.level == LEVEL_EXTREME)
        grade.rating = EXTREME_RATING;
    return grade;
}

static bool add_to_effort(const Step *step, void *data) {
    double *effort = data;
    *effort += step->rating * step->rating / (double)(RATING_SCALE * RATING_SCALE);
    return true;
}

/* The squares of the steps' ratings, added up. No players' times exist to test it against. */
double doppelblock_effort(const Grid *givens, const Grid *solution, int rating) {
    (void)solution;
    (void)rating;
    double effort = 0;
    doppelblock_walk(givens, NULL, givens, add_to_effort, &effort);
    return effort;
}
