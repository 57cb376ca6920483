/* A row whose blanks are mere gaps between its bars: `| 5 | 3 |   |...`, `5|3|||7||||` or `| 5 3   |   7   |...`. */
#pragma once

#include "read/text/text_row.h"

/* False unless the line is such a row, with a gap and no other blank. */
bool barred_row_read(const char *line, TextRow *row);
