/* A bare grid is squares alone, as a classic puzzle is written. ‹kind› says which further rules it has. */
#pragma once

#include "engine/core/grid.h"

/* Whether bare grids are read as this kind's. One with blocks has readers of its own. */
bool kind_takes_bare_grids(KindId kind);

/* The shape in which a kind's bare grids of this size are read first, where no classic puzzle has the size. */
bool bare_shape(KindId kind, int size, Shape *shape);

/* Gives a bare grid a kind's rules, with no marks. False if the kind has no such size. */
bool bare_grid_take_kind(Grid *grid, KindId kind);

/* The same for the kind whose diagonals hold every value, into a copy. */
bool bare_grid_with_diagonals(const Grid *grid, Grid *crossed);

/* As bare_grid_take_kind(), if those rules are all that the grid needs, or if it is finished and can be masked. */
bool bare_grid_convert(Grid *grid, KindId kind);

/* The sentence on why that failed for the grid at this place. The caller frees it. */
char *bare_grid_refusal(const Grid *grid, KindId kind, const char *place);

/* Reads `length` bytes that are a character for each square, into a grid that has its shape. */
bool bare_squares_read(const char *text, size_t length, Grid *grid);
