/* A table's sheets and cells as they were read, in words and as JSON. docs/commands.md lists the fields. */
#pragma once

#include "report/record.h"
#include "table/table.h"

/* Whether a cell has anything to show: content, a style or a merge. */
bool cell_is_visible(const Table *table, const Sheet *sheet, const Cell *cell);

/* What it holds, as text. The caller frees it. */
char *cell_content(const Cell *cell);

/* The caller owns each. */
json_t *sheet_record(const char *file, const Table *table, const Sheet *sheet);
json_t *cell_record(const char *file, const Table *table, const Sheet *sheet, const Cell *cell);
