/* Digging: takes givens out of a finished grid for as long as its solution stays the only one. */
#pragma once

#include "engine/core/random.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/symmetry.h"

typedef struct {
    const Request *request; /* settled */
    Geometry geometry;
    Orbits orbits;
} Digger;

void digger_init(Digger *digger, const Request *request);

/* One attempt, in a random order. True if the puzzle that is left is just what was requested. */
bool dig(const Digger *digger, const Grid *solution, Random *random, Grid *puzzle);
