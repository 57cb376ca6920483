/* How long a puzzle takes people, which depends less on its hardest step than on how scarce the easy ones are. */
#pragma once

#include "engine/core/grid.h"

/* As Kind.effort. */
double sudoku_effort(const Grid *givens, const Grid *solution, int rating);

/* The same from the effort that a rating of 1.0 would give. */
double effort_when_rated(double unrated, int rating);
