/* Puts a report's lines on its sheet, in place of the earlier ones and around all that the user has added. */
#pragma once

#include "formats/xlsx/patch.h"
#include "workbook/copy/report_lines.h"

/*
 * Gives each ReportLine its row, and writes it. A line that the user has annotated keeps its row. If it no longer
 * applies it is appended to `lines`, with `gone` as its finding; and any for which the sheet has no room are dropped.
 */
void report_rows_write(Patch *patch, const Sheet *sheet, const GArray *old_lines, GArray *lines, const char *gone);
