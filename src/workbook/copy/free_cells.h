/* Finds room beside a grid, where an addition covers nothing of the user's. */
#pragma once

#include "model/located_grid.h"

typedef struct FreeCells FreeCells;

/* `grids`, of LocatedGrid, are kept clear, blank squares and all. */
FreeCells *free_cells_new(const GPtrArray *grids);
void free_cells_free(FreeCells *free_cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FreeCells, free_cells_free)

/* Takes a free cell near a grid, with space to its right for the text if possible. False if there is none. */
bool free_cells_take(FreeCells *free_cells, const LocatedGrid *grid, Address *cell);

/* Finds the top of so many free cells, one under another, to the right of a grid or else below it. Takes none. */
bool free_cells_find_column(FreeCells *free_cells, const LocatedGrid *grid, int rows, Address *top);
