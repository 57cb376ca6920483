/* All the grids of one sheet: runs its search with each proposer in turn, and reads what was chosen. */
#pragma once

#include "read/locate/locator.h"

/* Adds them in reading order. */
void add_sheet_grids(Locator *locator, const Sheet *sheet);
