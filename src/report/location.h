/* What a grid that was found is, in plain words. */
#pragma once

#include "model/located_grid.h"

/* "9x9 Sudoku puzzle with 30 givens, on a hidden sheet". The caller frees it. */
char *location_sentence(const Words *words, const LocatedGrid *located);
