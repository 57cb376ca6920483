/* A worksheet part: its cells, merges and line styles. */
#pragma once

#include "formats/zip/package.h"
#include "table/table.h"

/* What reading the sheets of one workbook shares. */
typedef struct {
    Table *table;
    const GPtrArray *strings;
    /* Whether a formula that computes something stores 0, and whether one stores anything else. */
    bool has_zero_result, has_other_result;
} CellSource;

bool cells_read(Package *package, CellSource *source, Sheet *sheet, GError **error);
