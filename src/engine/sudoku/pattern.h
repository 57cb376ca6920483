/* Puzzles whose givens make a set shape, such as a heart. */
#pragma once

#include "engine/core/random.h"
#include "engine/core/request.h"

/* The squares of a grid that a pattern shows. */
Grid pattern_apply(const Grid *grid, const SquareSet *pattern);

/* Searches for a solution that a resolved request's pattern turns into a puzzle of its level. */
bool pattern_search(const Request *request, Random *random, Puzzle *puzzle);
