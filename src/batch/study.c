#include "batch/study.h"

#include "engine/kinds.h"

#include <math.h>

Study study_of(const Puzzle *puzzle) {
    return (Study){
        .givens = puzzle->givens, .known = STUDY_SOLUTION, .solutions = SOLUTIONS_UNIQUE, .solution = puzzle->solution};
}

void study_complete(Study *study, unsigned wanted) {
    const Kind *kind = kind_of(&study->givens);
    wanted |= wanted & STUDY_EFFORT ? STUDY_LEVEL : 0;
    wanted |= wanted & STUDY_LEVEL ? STUDY_SOLUTION : 0;
    unsigned missing = wanted & ~study->known;
    study->known |= missing;
    if (missing & STUDY_ID)
        study->id = kind->id(&study->givens);
    if (missing & STUDY_SOLUTION)
        study->solutions = solutions_of(kind, &study->givens, &study->solution);
    if (study->solutions != SOLUTIONS_UNIQUE)
        return;
    if (missing & (STUDY_LEVEL | STUDY_EFFORT))
        study->grade = kind->grade(&study->givens, missing & STUDY_EFFORT);
    if (missing & STUDY_EFFORT)
        study->effort = round(kind->effort(&study->givens, &study->solution, study->grade.rating) * 10) / 10;
}
