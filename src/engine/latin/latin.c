#include "engine/latin/latin.h"

#include "engine/core/step_totals.h"
#include "engine/latin/progress.h"

Grade latin_grade(const Grid *givens, bool with_rating) {
    Rules rules;
    rules_init(&rules, givens);
    return grade_by_steps(latin_walk_to_measure, givens, latin_level(&rules, givens->squares, LEVEL_EXPERT),
                          with_rating);
}

double latin_effort(const Grid *givens, const Grid *solution, int rating) {
    (void)solution;
    (void)rating;
    return effort_by_steps(latin_walk_to_measure, givens);
}

double latin_effort_miss(const Request *request, const Puzzle *puzzle) {
    return band_miss_by_steps(latin_walk_to_measure, &puzzle->givens, request->effort);
}
