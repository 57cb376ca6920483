/* A book's front matter as a sheet. */
#pragma once

#include "book/plan.h"
#include "workbook/writer.h"

/* The plan must have front matter. */
void front_sheet_write(WorkbookWriter *writer, const BookPlan *plan);
