/* All the grids of a table's sheets, in reading order: first each sheet by itself, and then in the light of the rest.
 */
#pragma once

#include "read/locate/locator.h"

/* Of every sheet that is to be read. A play sheet gives just its givens and its board. */
void add_table_grids(Locator *locator);

/* Of one sheet, whatever names it has. */
void add_sheet_grids(Locator *locator, const Sheet *sheet);
