/* The sheet that keeps a class's key, with a row for each task. The teacher may sort its rows and move its columns. */
#pragma once

#include "classroom/key_tasks.h"
#include "table/table.h"
#include "workbook/writer.h"

/* `data` is a Key. */
void key_write_sheet(WorkbookWriter *writer, const void *data);

/* Whether a workbook has such a sheet, and so is the teacher's file and no pupil's. */
bool key_is_in(const Table *table);

/* A new key. `table` is NULL for plain text, which is never one. */
Key *key_read(const Table *table, GError **error);
