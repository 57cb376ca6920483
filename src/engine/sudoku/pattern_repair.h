/* Adding givens to a pattern that does not make a puzzle of a given solution. */
#pragma once

#include "engine/sudoku/reduce.h"

/* Adds to the request's pattern as few givens as it can find that leave one solution and the requested level. */
bool pattern_repair(Reducer *reducer, const Grid *solution, Random *random, Grid *puzzle);
