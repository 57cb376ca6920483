/* Digging: takes givens out of a finished grid for as long as its solution stays the only one. */
#pragma once

#include "engine/core/random.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/symmetry.h"

enum { MOST_AMBIGUITIES = 96 };

typedef struct {
    const Request *request; /* settled; the squares of its pattern are never taken out */
    Geometry geometry;
    Orbits orbits;

    /* Sets of squares in which other grids differ from the solution last dug. A puzzle must show one of each. */
    Grid solution;
    int ambiguity_count;
    SquareSet ambiguities[MOST_AMBIGUITIES];
} Digger;

void digger_init(Digger *digger, const Request *request);

/* One attempt, in a random order. True if the puzzle that is left has the requested level and number of givens. */
bool dig(Digger *digger, const Grid *solution, Random *random, Grid *puzzle);

/* Whether a puzzle with one solution has the level asked for, or for LEVEL_ANY one that the ladder can finish. */
bool has_level(const Digger *digger, const Grid *puzzle);
