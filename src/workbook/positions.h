/* Grids that were read from text, drawn on one sheet, so that they have a workbook to be annotated in. */
#pragma once

#include "base/atomic_file.h"
#include "base/words.h"
#include "table/sheet.h"

/* Draws each LocatedGrid with its givens bold and its entries plain, under a label that says where it was read. */
bool positions_write(const GPtrArray *grids, const Words *words, AtomicFile *output, GError **error);

/* Gives each LocatedGrid the place where it was drawn, on that workbook's sheet as read back. */
void positions_move(GPtrArray *grids, const Sheet *sheet);
