/* In a list, a finished grid answers the puzzle in its own row, whatever the two hold. */
#pragma once

#include "read/locate/pairing_grid.h"

/* Takes grids in reading order. */
void pair_by_row(const GPtrArray *grids);
