/* Takes givens out of a finished grid for as long as its solution stays the only one. */
#pragma once

#include "engine/core/random.h"
#include "engine/core/rules.h"
#include "engine/sudoku/stuck_sets.h"

typedef struct {
    const Request *request; /* resolved; the squares of its pattern are never taken out */
    Rules rules;
    Orbits orbits;

    Grid solution;         /* the last that was reduced */
    StuckSets ambiguities; /* the squares in which other grids differ from it */
} Reducer;

void reducer_init(Reducer *reducer, const Request *request);

/* One attempt, in a random order. The puzzle that is left has one solution, but may miss the rest of the request. */
void reducer_attempt(Reducer *reducer, const Grid *solution, Random *random, Grid *puzzle);
