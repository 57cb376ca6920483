/* Grids that were read from text, drawn on one sheet, so that they have a workbook to be annotated in. */
#pragma once

#include "base/draft.h"
#include "table/sheet.h"

/* Draws each Found with its givens bold and its entries plain, under a label that says where it was read. */
bool positions_write(const GPtrArray *grids, Draft *draft, GError **error);

/* Gives each Found the place where it was drawn, on that workbook's sheet as read back. */
void positions_move(GPtrArray *grids, const Sheet *sheet);
