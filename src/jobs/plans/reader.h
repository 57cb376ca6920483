/* Finds a plan's chapters and settings in a workbook or CSV. A row of headings begins either, wherever it stands. */
#pragma once

#include "jobs/plans/plan_file.h"
#include "read/source.h"

/* Fails if it is no plan, or too large, without naming the file. The plan keeps the mistakes in its cells. */
bool plan_file_read(PlanFile *plan, Source *source, GError **error);
