/* Applies a sheet's cell edits to its rows, one row's tree at a time and in order. */
#pragma once

#include "base/error.h"
#include "formats/xlsx/edit.h"

typedef struct {
    const CellEdit *next, *end; /* the edits still to make, in reading order */
    Address done;               /* where the last edit was made */
    GHashTable *orphans;        /* shared formulas whose first cell was overwritten, by their number */
    int row;                    /* the last row seen */
} RowPatcher;

void row_patcher_init(RowPatcher *patcher, GArray *edits);
void row_patcher_clear(RowPatcher *patcher);

/* The number of a `row` element that follows the last one seen. */
int row_patcher_number(const RowPatcher *patcher, const xmlNode *row);

/* Makes the edits that belong in this row. Fails if one would break an array formula, or cells are out of order. */
bool row_patcher_apply(RowPatcher *patcher, xmlNode *row, GError **error);
