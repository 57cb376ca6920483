/* The lines of a report, and how those that an earlier check wrote are told from what the user has added. */
#pragma once

#include "table/highlight.h"
#include "table/sheet.h"
#include "table/table.h"

typedef enum { COLUMN_GRID, COLUMN_STATUS, COLUMN_SQUARE, COLUMN_FINDING, REPORT_COLUMNS } ReportColumn;
enum { REPORT_TITLE_ROW, REPORT_KEY_ROW, REPORT_HEADING_ROW = 3, REPORT_FIRST_LINE_ROW };

/* A later check knows a verdict's line by it. It looks black, but is light enough for the reader to tell. */
enum { INK_VERDICT = 0x2b2b2b };

/* A verdict, which has a status; or a fault, which has a square. It borrows its texts, and NULL stands for none. */
typedef struct {
    int row;
    const char *texts[REPORT_COLUMNS];
    Highlight highlight;
} ReportLine;

/* Each ReportLine of a sheet, in order, without any text that the user typed into its blank. */
GArray *report_lines_read(const Table *table, const Sheet *sheet);

/*
 * A number for the grids and findings of these lines, in any order. A report shows it, so that a later check can tell
 * that none has been reworded. `sheet_name` counts too, unless it is "".
 */
guint32 report_lines_number(const GArray *lines, const char *sheet_name);

/* Whether all are worded as in the reports of format 1, which show no number. */
bool report_lines_are_of_format_1(const GArray *lines);

/* Whether a cell has content. Format 1 wrote its blanks as empty texts. */
bool report_cell_is_filled(const Cell *cell);
