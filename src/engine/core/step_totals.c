#include "engine/core/step_totals.h"

#include <float.h>

static bool add_to_grade(const Step *step, void *data) {
    Grade *grade = data;
    if (step->rating > grade->rating)
        grade->rating = step->rating;
    grade->techniques |= (uint64_t)1 << step->technique;
    return true;
}

Grade grade_by_steps(Walk *walk, const Grid *givens, Level level, bool with_rating) {
    Grade grade = {.level = level, .rating = LOWEST_RATING};
    if (with_rating)
        walk(givens, NULL, givens, add_to_grade, &grade);
    if (level == LEVEL_EXTREME)
        grade.rating = EXTREME_RATING;
    return grade;
}

typedef struct {
    double effort, enough;
} EffortSum;

static bool add_to_effort(const Step *step, void *data) {
    EffortSum *sum = data;
    sum->effort += step->rating * step->rating / (double)(RATING_SCALE * RATING_SCALE);
    return sum->effort <= sum->enough;
}

static double effort_up_to(Walk *walk, const Grid *givens, double enough) {
    EffortSum sum = {.enough = enough};
    walk(givens, NULL, givens, add_to_effort, &sum);
    return sum.effort;
}

double effort_by_steps(Walk *walk, const Grid *givens) {
    return effort_up_to(walk, givens, DBL_MAX);
}

double band_miss_by_steps(Walk *walk, const Grid *givens, EffortBand band) {
    return band_is_set(band) ? band_miss(band, effort_up_to(walk, givens, band.most > 0 ? band.most : band.least)) : 0;
}
