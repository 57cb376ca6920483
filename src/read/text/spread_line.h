/* A whole Sudoku on one line with separators between its squares, such as `5 3 0 0 7 ...` or `[[5, 3, 0, ...`. */
#pragma once

#include "read/text/line_type.h"
#include "read/text/text_row.h"

/* `row` has the squares of `line`. `boxes` is as for line_read(). */
LineType spread_line_read(const char *line, const TextRow *row, Shape boxes, Grid *grid);
