/* Tells givens from entries in a single grid, by bold, locking, fill or font colour. */
#pragma once

#include "model/located_grid.h"
#include "read/locate/window.h"

/*
 * Sets `located->givens` and `located->givens_style` if a style marks out a puzzle. `trust_bold` takes bold at its
 * word, as in a book that this program wrote. Returns whether those givens have one solution.
 */
bool givens_split(const Window *window, bool trust_bold, LocatedGrid *located);
