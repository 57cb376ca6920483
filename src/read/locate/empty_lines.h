/* An empty row or column that slipped into a grid pushes another out, and what is left may pass for a puzzle. */
#pragma once

#include "read/locate/sheet_search.h"

/* Once a search has decided, adds a Remark to `remarks` for each grid that seems to have one. */
void report_empty_lines(const SheetSearch *search, GArray *remarks);
