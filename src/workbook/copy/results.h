/*
 * The stored results of a user's formulas, once cells that they depend on have changed. LibreOffice trusts a stored
 * result whatever the workbook asks, and works out on opening only the formulas that have none.
 */
#pragma once

#include "formats/xlsx/patch.h"
#include "workbook/copy/cell_set.h"

/*
 * Call it once, after all cells are set. Each outdated formula gets its new result if it is a plain one, and otherwise
 * loses its old one; the patch gets a note of those. The formulas in `settled`, which may be NULL, keep theirs.
 */
void results_refresh(Patch *patch, CellSet *settled);

/* Notes that there are formulas of which it cannot be told whether they are outdated, if there are. */
void results_note_indirect(Patch *patch);
