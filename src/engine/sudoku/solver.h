/* Counting solutions and filling grids, with the best solver for the shape. */
#pragma once

#include "engine/core/rules.h"
#include "engine/latin/search.h"
#include "engine/sudoku/sizes.h"

/* As Kind.count_solutions. */
int sudoku_count_solutions(const Grid *grid, int limit, int64_t budget, Grid *first);

void sudoku_search(const Rules *rules, Search *search);

/* Whether some givens, up to 9x9, have a solution besides one that is known. `other` receives it. */
bool find_other_solution(const Rules *rules, const uint8_t *givens, const uint8_t *solution, uint8_t *other);

/* As fill_singles() for a whole Grid's squares, except that it may leave them as they were if it returns true. */
bool sudoku_fill_singles(const Rules *rules, uint8_t *squares, bool with_naked);

/* A finished grid found by randomised search. */
Grid sudoku_fill(const Rules *rules, Random *random);
