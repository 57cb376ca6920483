/* Puzzles with fewer givens than hiding leaves. */
#pragma once

#include "engine/latin/tuning.h"

/* Changes a puzzle, and its solution, until it has the request's givens and level. It spends the tuning's guesses. */
bool sparse_walk(Tuning *tuning, Puzzle *puzzle);
