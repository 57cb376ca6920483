/* Finds the steps of a hint: from a player's position, as far as they are asked for. */
#pragma once

#include "engine/core/verdict.h"
#include "model/located_grid.h"

/* Beside the kind's own techniques: the square is taken from the solution, because the ladder has no step. */
enum { TECHNIQUE_REVEAL = -1 };

/*
 * An array of the Steps up to the next placement, or with `to_the_end` of all of them, for the caller to free. The
 * verdict must not be `wrong`. `struck` may be NULL, and has nothing of the solution.
 */
GArray *hints_find(const LocatedGrid *located, const Verdict *verdict, const StruckOut *struck, bool to_the_end);

/* The blank squares from which the value of the one solution was struck out. */
SquareSet hints_wrongly_struck(const Verdict *verdict, const StruckOut *struck);
