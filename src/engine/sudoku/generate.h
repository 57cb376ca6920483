/* New puzzles: fill a grid, take givens out, and try again until the result is what was asked for. */
#pragma once

#include "engine/core/random.h"
#include "engine/core/request.h"

/* As the same members of Kind. */
bool sudoku_generate(const Request *request, Random *random, Puzzle *puzzle);
Masking sudoku_mask(const Request *request, Random *random, Puzzle *puzzle);
