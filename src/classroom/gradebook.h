/* The marks as a workbook. */
#pragma once

#include "base/atomic_file.h"
#include "classroom/marks.h"

/* A row for each pupil, a summary with a chart, any files that were not marked, and a sheet of grids for each pupil who
 * sent a file. */
bool gradebook_write(const Marks *marks, AtomicFile *output, GError **error);
