/* Data validation, which lets only a grid's symbols be typed in its squares. */
#pragma once

#include "model/symbols.h"
#include "workbook/writer.h"

/* Guards every cell of a range. The symbols are the usual ones of the shape. */
void validation_add(const Words *words, lxw_worksheet *sheet, Range range, Shape shape, const Symbols *symbols);

/* Guards a column of grids, each `pitch` rows below the last, and leaves the rows between them free if it can. */
void validation_add_column(const Words *words, lxw_worksheet *sheet, Range column, int pitch, Shape shape,
                           const Symbols *symbols, guint grids_in_workbook);
