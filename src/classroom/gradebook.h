/* The marks as a workbook, and as records. */
#pragma once

#include "classroom/marks.h"
#include "report/record.h"

/* A row for each pupil, a summary with a chart, and a sheet of grids for each pupil who sent a file. */
bool gradebook_write(const Marks *marks, AtomicFile *output, GError **error);

/* For JSON, one task; for CSV, the pupil whose first task this is. */
json_t *gradebook_task_record(const Marks *marks, guint task);
json_t *gradebook_pupil_record(const Marks *marks, guint first);
