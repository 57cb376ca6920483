/* Decides which grids are puzzles, and which are entries or answers to them: by label, and otherwise by content. */
#pragma once

#include "read/locate/pairing_grid.h"

/* Takes grids in reading order. Sets each one's `role`, `of`, `givens` and `has_entry`, and drops doubtful ones. */
void pairing_run(GPtrArray *grids, bool trust_labels);

/* Makes `grid` an entry or answer to `puzzle`. */
void pairing_join(PairingGrid *grid, PairingGrid *puzzle);
