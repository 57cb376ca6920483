#include "batch/study.h"

#include "engine/kinds.h"

void study_complete(Study *study, unsigned wanted) {
    const Kind *kind = kind_of(&study->givens);
    unsigned missing = (wanted | (wanted ? STUDY_SOLUTION : 0)) & ~study->known;
    study->known |= missing;
    if (missing & STUDY_SOLUTION)
        study->solutions = solutions_of(kind, &study->givens, &study->solution);
    if (study->solutions != SOLUTIONS_UNIQUE)
        return;
    if (missing & STUDY_LEVEL)
        study->level = kind->level(&study->givens);
}
