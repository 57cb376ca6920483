/* What `check` and `solve` add to a copy of a user's own workbook. The patch copies all that it is given. */
#pragma once

#include "base/words.h"
#include "formats/xlsx/patch.h"
#include "table/table.h"
#include "workbook/copy/judged_grid.h"

/*
 * Adds live colouring and a completion formula for each JudgedGrid, and a report. `grids` is every LocatedGrid, judged
 * or not, so that nothing covers one.
 */
void annotate_verdicts(Patch *patch, const Words *words, const Table *table, const GPtrArray *grids,
                       const GPtrArray *judged);

/* Fills a puzzle's blanks, and any wrong entries, with its solution. Returns how many entries it replaced. */
int annotate_solution(Patch *patch, const LocatedGrid *puzzle, const Grid *solution);
