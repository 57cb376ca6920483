/* Counting solutions and filling grids, with the best solver for the shape. */
#pragma once

#include "engine/sudoku/geometry.h"
#include "engine/sudoku/search.h"

/* As Kind.count_solutions. */
int sudoku_count_solutions(const Grid *grid, int limit, int64_t budget, Grid *first);

void sudoku_search(Shape shape, Search *search);

/* A finished grid found by randomised search. */
Grid sudoku_fill(const Geometry *geometry, Random *random);
