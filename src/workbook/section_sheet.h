/* A section of a book as a sheet, which prints as the plan's pages and can be played on screen. */
#pragma once

#include "book/plan.h"
#include "workbook/writer.h"

/* Adds the section's sheet, or several if it is very long. False if the job is cancelled. */
bool section_sheets_write(WorkbookWriter *writer, const BookPlan *plan, const Section *section, GError **error);
