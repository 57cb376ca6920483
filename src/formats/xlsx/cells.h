/* A worksheet part: its cells, merges and line styles. */
#pragma once

#include "formats/zip/package.h"
#include "table/table.h"

/* What the sheets of one workbook share while they are read. */
typedef struct {
    Table *table;
    const GPtrArray *shared_strings;
    /* Whether a formula that computes something stores 0, and whether one stores anything else. */
    bool has_zero_result, has_other_result;
} WorksheetContext;

/* Fills and finishes a sheet of the table from the part that it names. */
bool cells_read(Package *package, WorksheetContext *context, Sheet *sheet, GError **error);
