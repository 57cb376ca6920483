/* The changes that keep a Sudoku the same puzzle. */
#pragma once

#include "engine/core/kind.h"

/* As Kind.shuffle. */
Grid sudoku_shuffle(const Grid *grid, unsigned moves, Random random);
