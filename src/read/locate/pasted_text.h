/* Text that was pasted into a column of cells, which is read as the same lines would be in a file. */
#pragma once

#include "read/locate/locator.h"

/*
 * Takes cells of one column, from the top. Adds their grids, each at its first cell. False, and silent, if they hold
 * none.
 */
bool add_pasted_text(Locator *locator, const Sheet *sheet, const GPtrArray *cells);
