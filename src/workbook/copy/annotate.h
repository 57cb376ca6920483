/* What `check` adds to a copy of a user's own workbook. The patch copies all that it is given. */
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
