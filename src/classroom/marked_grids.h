/* A gradebook's sheet for one pupil: their grids as they came back, with the faults coloured. */
#pragma once

#include "classroom/marks.h"
#include "workbook/writer.h"

/* `first` is the pupil's first task. */
void marked_grids_write(WorkbookWriter *writer, const Marks *marks, guint first);
