/* Reads a line as a row of squares, in whichever way it is written. */
#pragma once

#include "read/text/text_row.h"

/* A rule has no squares. */
void row_line_read(const char *line, TextRow *row);

/* Reads what looks like a rule as a row, if it has nothing but spaces and `width` of a grid's own blank. */
void row_line_read_as_blanks(const char *line, char blank, int width, TextRow *row);

/*
 * Reads the label with which a line begins, such as `3 |`, `C:` or `r3`, and returns its number; or -1 if it has none.
 * `row` then has the rest, without a copy of that label at its end.
 */
int row_line_read_labelled(const char *line, TextRow *row);
