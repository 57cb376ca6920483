/* The changes that keep a Sudoku the same puzzle, and the fingerprint that none of them changes. */
#pragma once

#include "engine/core/kind.h"

/* As the same members of Kind. */
Grid sudoku_shuffle(const Grid *grid, unsigned moves, Random random);
uint64_t sudoku_id(const Grid *grid);
