#include "batch/analysis.h"

#include "engine/kinds.h"

#include <math.h>

static double round_to_tenths(double number) {
    return round(number * 10) / 10;
}

Analysis analysis_of(const Puzzle *puzzle) {
    return (Analysis){.givens = puzzle->givens,
                      .known = ANALYSIS_SOLUTION,
                      .solutions = SOLUTIONS_UNIQUE,
                      .solution = puzzle->solution};
}

void analysis_complete(Analysis *analysis, unsigned wanted) {
    const Kind *kind = kind_of(&analysis->givens);
    if (wanted & ANALYSIS_EFFORT)
        wanted |= ANALYSIS_LEVEL;
    if (wanted & ANALYSIS_LEVEL)
        wanted |= ANALYSIS_SOLUTION;
    unsigned missing = wanted & ~analysis->known;
    analysis->known |= missing;
    if (missing & ANALYSIS_ID)
        analysis->id = kind->id(&analysis->givens);
    if (missing & ANALYSIS_SOLUTION)
        analysis->solutions = solutions_of(kind, &analysis->givens, &analysis->solution);
    if (analysis->solutions != SOLUTIONS_UNIQUE)
        return;
    if (missing & (ANALYSIS_LEVEL | ANALYSIS_EFFORT))
        analysis->grade = kind->grade(&analysis->givens, missing & ANALYSIS_EFFORT);
    if (missing & ANALYSIS_EFFORT)
        analysis->effort =
            round_to_tenths(kind->effort(&analysis->givens, &analysis->solution, analysis->grade.rating));
}
