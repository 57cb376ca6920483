/* A set of cells, on any sheets, that may be asked about while it grows. */
#pragma once

#include "table/sheet.h"

/* g_hash_table_unref() frees it. */
typedef GHashTable CellSet;

CellSet *cell_set_new(void);
void cell_set_add(CellSet *set, const Sheet *sheet, Range range);
bool cell_set_has(CellSet *set, const Sheet *sheet, Address cell);
