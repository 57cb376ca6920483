/* Finds room beside a grid, where an addition covers nothing of the user's, and takes no cell that has a purpose. */
#pragma once

#include "formats/xlsx/patch.h"
#include "model/located_grid.h"

typedef struct FreeCells FreeCells;

/* `grids`, of LocatedGrid, are kept clear, blank squares and all. The patch gets a note where no room is near. */
FreeCells *free_cells_new(Patch *patch, const GPtrArray *grids);

/* Notes how many such cases went unnamed, and frees it. */
void free_cells_finish(FreeCells *free_cells);

/* Each is false if there is no room. This takes a cell for a message, with space to its right. */
bool free_cells_take_for_message(FreeCells *free_cells, const LocatedGrid *grid, Address *cell);

/* The top of so many cells, one under another, to the right of a grid or else below it. */
bool free_cells_take_for_hint(FreeCells *free_cells, const LocatedGrid *grid, int rows, Address *top);

/* A cell to the right of a puzzle that is one line of text. */
bool free_cells_take_for_solution(FreeCells *free_cells, const LocatedGrid *grid, Address *cell);
