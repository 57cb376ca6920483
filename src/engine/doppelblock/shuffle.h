/* Only rotations and reflections keep a Doppelblock the same puzzle, so its id is the least hash of those eight. */
#pragma once

#include "engine/core/grid.h"
#include "engine/core/random.h"

/* As the same members of Kind. */
Grid doppelblock_shuffle(const Grid *grid, unsigned moves, Random random);
uint64_t doppelblock_id(const Grid *grid);
uint64_t doppelblock_solution_key(const Grid *solution);
