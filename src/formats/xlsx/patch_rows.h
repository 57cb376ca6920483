/* Applies a sheet's cell edits to its rows, one row's tree at a time and in order. */
#pragma once

#include "base/error.h"
#include "formats/xlsx/patch_edits.h"
#include "formats/xlsx/shift.h"

typedef struct {
    const CellEdit *next, *end; /* the edits still to make, in reading order */
    Address last_edited;
    int row;                          /* the last row seen */
    GHashTable *overwritten_formulas; /* shared formulas whose first cell was overwritten, by their number */
    FormulaShifter *shifter;          /* NULL until one of those is needed */
} RowPatcher;

/* Sorts and borrows an array of CellEdit. */
void row_patcher_init(RowPatcher *patcher, GArray *edits);
void row_patcher_clear(RowPatcher *patcher);

/* The number, from 0, of a `row` element that follows the last one seen. */
int row_patcher_number(const RowPatcher *patcher, const xmlNode *row);

/* Makes the edits that belong in this row. Fails if its cells are out of order. */
bool row_patcher_apply(RowPatcher *patcher, xmlNode *row, GError **error);

/* Makes a row, not yet in `list`, for the next edits, if they come before row number `end`; else returns NULL. */
xmlNode *row_patcher_new_row(RowPatcher *patcher, const xmlNode *list, int end);
