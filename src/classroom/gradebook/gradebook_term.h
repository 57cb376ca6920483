/* The gradebook's sheets that have a row for each pupil of a term, and columns for its weeks. */
#pragma once

#include "classroom/marks/term.h"
#include "workbook/writer.h"

/* For reading: scores, levels, who is ready for the next, and a chart. */
void gradebook_write_term_view(WorkbookWriter *writer, const Term *term);

/* For other programs: one row of headings, and nothing but numbers under the weeks. */
void gradebook_write_import_sheet(WorkbookWriter *writer, const Term *term);
