/* All the grids of one sheet: runs its search with each proposer in turn, and reads what was chosen. */
#pragma once

#include "read/locate/locator.h"
#include "read/locate/second_look.h"

/* Owns its search, and the arrays of its locator. */
typedef struct {
    Locator locator; /* the table's, but with this sheet's grids, in reading order, and this sheet's remarks */
    const Sheet *sheet;
    SheetSearch search;
    bool is_open; /* its search is kept, with digits that a second look may explain */
} SheetGrids;

/* With no grids yet. */
SheetGrids *sheet_grids_new(const Locator *of_table, const Sheet *sheet);
void sheet_grids_free(SheetGrids *found);

void sheet_grids_search(SheetGrids *found);

/* Searches an open sheet again if it has copies of puzzles that were missed or misread. */
void sheet_grids_look_again(SheetGrids *found, NearOriginals near);
