/* Decides which grids are puzzles, and which are entries or answers to them: by label, by row or by content. */
#pragma once

#include "read/locate/pairing_grid.h"

/*
 * Takes grids in reading order. Sets each one's `role`, `of`, `givens` and `has_entry`, and drops doubtful ones. Adds
 * a Remark to `remarks` for those that looked like grids, and for labels that the grids do not bear out.
 */
void pairing_run(GPtrArray *grids, bool is_own_format, GArray *remarks);
