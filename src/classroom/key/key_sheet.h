/* The sheet that keeps a class's key, with a row for each task. The teacher may sort its rows and move its columns. */
#pragma once

#include "classroom/class_key.h"
#include "table/table.h"
#include "workbook/writer.h"

/* `data` is a ClassKey. */
void key_sheet_write(WorkbookWriter *writer, const void *data);

/* Whether a workbook has a sheet with a key's markers or headings, and so is the teacher's file and no pupil's. */
bool key_sheet_is_in(const Table *table);

/* A new key. `table` is NULL for plain text, which is never one. */
ClassKey *key_sheet_read(const Table *table, GError **error);
