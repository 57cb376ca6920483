/* Boxes that are not square can lie either way, and where nothing is drawn only the digits tell which. */
#pragma once

#include "read/locate/locator.h"

/* Once the grids are paired, adds a remark on the puzzles whose boxes could also lie the other way. */
void report_box_doubts(const Locator *locator);
