/* The sheet that a checked copy ends with: a row for each verdict, and one for each faulty square. */
#pragma once

#include "base/words.h"
#include "formats/xlsx/patch.h"
#include "table/table.h"

/* `judged` is of JudgedGrid. Renews the report of an earlier check, and keeps the user's additions to it. */
void report_sheet_write(Patch *patch, const Words *words, const Table *table, const GPtrArray *judged);
