/* Lists with each puzzle's whole text line in one cell, and other text formats that were pasted into cells. */
#pragma once

#include "read/locate/locator.h"

/*
 * Adds those puzzles, and reports the cells that are almost one. Beside grids, formulas and drawings in text are
 * only copies of them, so those are read only if the sheet `has_no_grids`.
 */
void add_cell_lines(Locator *locator, const Sheet *sheet, bool has_no_grids);
