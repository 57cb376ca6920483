/* Additions to a copy of a user's own workbook. */
#pragma once

#include "engine/core/verdict.h"
#include "read/locate/found.h"
#include "xlsx/patch.h"

typedef struct {
    Found found; /* first, so that a Judged is also a Found */
    Verdict verdict;
} Judged;

/* Adds live colouring and a completion formula for each Judged, and a report. `grids` is every Found, judged or not. */
void annotate_verdicts(Patch *patch, const Table *table, const GPtrArray *grids, const GPtrArray *judged);

/* Fills a puzzle's blanks, and any wrong entries, with its solution. Returns how many entries it replaced. */
int annotate_solution(Patch *patch, const Found *puzzle, const Grid *solution);
