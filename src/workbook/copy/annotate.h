/* Additions to a copy of a user's own workbook. */
#pragma once

#include "engine/core/verdict.h"
#include "formats/xlsx/patch.h"
#include "model/located_grid.h"

typedef struct {
    LocatedGrid located; /* first, so that a Judged is also a LocatedGrid */
    Verdict verdict;
} Judged;

/* Adds live colouring and a completion formula for each Judged, and a report. `grids` is every LocatedGrid, judged or
 * not. */
void annotate_verdicts(Patch *patch, const Words *words, const Table *table, const GPtrArray *grids,
                       const GPtrArray *judged);

/* Fills a puzzle's blanks, and any wrong entries, with its solution. Returns how many entries it replaced. */
int annotate_solution(Patch *patch, const LocatedGrid *puzzle, const Grid *solution);
