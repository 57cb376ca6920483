/* The report sheet of a workbook's copy: its part, its place among the sheets, and the name that marks it. */
#pragma once

#include "formats/xlsx/patch_parts.h"

/* Makes the sheet as patch_begin_report() says, and returns its empty list of rows. */
xmlNode *patch_report_make(TreeParts *parts, const char *name, const Sheet *old, const int *widths, int columns);
