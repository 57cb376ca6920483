/* What `solve` writes into a copy of a user's own workbook. */
#pragma once

#include "formats/xlsx/patch.h"
#include "model/located_grid.h"

typedef struct {
    LocatedGrid located; /* first, so that a copy can take it for one */
    Grid solution;
} GridToFill;

typedef struct {
    guint filled; /* puzzles, which is all but those whose solution found no room */
    int wrong;    /* squares whose entry was wrong or unreadable */
} FillTotals;

/*
 * Fills the blanks and wrong entries of each GridToFill, clear of each LocatedGrid of `grids`. The patch gets a note of
 * whatever was written over.
 */
FillTotals solutions_fill(Patch *patch, const GPtrArray *grids, const GPtrArray *to_fill);
