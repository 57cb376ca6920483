/* Puzzles whose givens make a set shape, such as a heart. */
#pragma once

#include "engine/sudoku/dig.h"

/* The squares of a grid that a pattern shows. */
Grid pattern_apply(const Grid *grid, const SquareSet *pattern);

/* Searches for a solution that the request's pattern turns into a puzzle of its level. */
bool pattern_search(const Digger *digger, Random *random, Puzzle *puzzle);

/* Adds to the pattern as few givens of this solution as it can find, so that the solution is the only one. */
bool pattern_repair(Digger *digger, const Grid *solution, Random *random, Grid *puzzle);
