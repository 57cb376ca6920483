/* Boxes that are not square can lie either way, and where nothing is drawn only the digits tell which. */
#pragma once

#include "read/locate/locator.h"

/* Once the grids are paired, lets entries decide where both ways fit a puzzle, and adds a remark on such puzzles. */
void settle_box_doubts(const Locator *locator);
