/* A puzzle's level, rating and techniques, and the steps from a player's position. */
#pragma once

#include "engine/core/kind.h"
#include "engine/sudoku/geometry.h"

/* The level of a puzzle that has one solution, looking no higher than `ceiling`: beyond that it is LEVEL_EXTREME. */
Level sudoku_level(const Geometry *geometry, const Grid *givens, Level ceiling);

/* As the same members of Kind. */
Grade sudoku_grade(const Grid *givens, bool with_rating);
void sudoku_walk(const Grid *position, const Grid *givens, StepListener *listener, void *data);
void sudoku_candidates(const Grid *position, Candidates *options);
