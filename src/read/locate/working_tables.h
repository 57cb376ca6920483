/* The tables that solvers, generators and lessons keep beside their grids, which look like grids and are nobody's. */
#pragma once

#include "read/locate/pairing_grid.h"

/* Whether a grid whose content suits a puzzle is still no player's entries for it. */
bool is_working_table_for(const PairingGrid *grid, const PairingGrid *puzzle);

/* Makes a grid doubtful for good, and one to be named when it is dropped. */
void set_aside(PairingGrid *grid);

/* Where there is a sound grid, sets aside those that have its boxes for lines, or keep the rules one way alone. */
void set_aside_working_tables(const GPtrArray *grids);
