/* Blocks of digits that would be grids like the others in the table, but for a row or column too few or too many. */
#pragma once

#include "read/locate/locator.h"

/* Once the locator's grids are paired, adds a Remark for each. */
void report_near_grids(const Locator *locator);
