/* The ladder: tries the techniques from the easiest up, and starts again from the bottom after every step. */
#pragma once

#include "engine/core/level.h"
#include "engine/sudoku/logic/board.h"
#include "engine/sudoku/logic/sweep.h"

/* The easiest step that needs no more than `ceiling`. */
bool ladder_step(const Board *board, Level ceiling, Step *step);

/* The level that it takes to meet the goal, at least easy; LEVEL_EXTREME if `ceiling` is not enough. */
Level ladder_climb(const Geometry *geometry, const Grid *start, Level ceiling, Goal goal);

/* As Kind.level. */
Level sudoku_level(const Grid *givens);
