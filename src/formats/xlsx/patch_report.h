/* The report sheet of a workbook's copy: its part, its place among the sheets, and the name that marks it. */
#pragma once

#include "formats/xlsx/patch_parts.h"

/* Adds a last sheet with these column widths, and returns its empty list of rows. */
xmlNode *patch_report_add(TreeParts *parts, const char *name, const int *widths, int columns, bool is_right_to_left);

/* Fills that list from an array of CellEdit. */
void patch_report_fill(xmlNode *rows, GArray *edits);

/* `position` counts the workbook's sheets from 0. A marker that editing has moved or broken is put back on A1. */
void patch_report_mark(TreeParts *parts, const char *sheet_name, int position);
