/* Grids that need no search, since the user or a play sheet names their ranges. */
#pragma once

#include "read/locate/locator.h"

/* The placement of a grid that covers just this range; false if no grid has its dimensions. */
bool named_grid_fit(const Locator *locator, const Sheet *sheet, Range range, Placement *placement);

/* Adds a grid as a puzzle, whatever it holds. */
PairingGrid *named_grid_add(Locator *locator, const Sheet *sheet, const Placement *placement);

/* Makes one grid the place where the other's puzzle is played. */
void named_grid_join(PairingGrid *entry, PairingGrid *puzzle);
