/* Lists with each puzzle's whole text line in one cell. */
#pragma once

#include "read/locate/locator.h"

/* Adds those puzzles, and reports the cells that are almost one. */
void add_cell_lines(Locator *locator, const Sheet *sheet, bool with_formulas);
