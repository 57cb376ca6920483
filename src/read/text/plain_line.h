/* A line of text, or a string in one, as whole puzzles or as a row of a grid. */
#pragma once

#include "read/text/grid_rows.h"

/* Collects the puzzles of a list's line or of its links, and reports those that are almost one. False if it has none.
 */
bool plain_line_read_list(GridRows *rows, const char *line, long number);

/* Takes squares that are already parted, as a row or a whole puzzle. False if they are neither, nor almost. */
bool plain_line_read_row(GridRows *rows, const RowLine *line);

/* Reads a line in either way. Any other line ends the grid in hand. */
void plain_line_read(GridRows *rows, const char *text, long number);
