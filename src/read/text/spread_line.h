/*
 * A whole Sudoku on one line that is no text line: with separators between its squares, such as `5 3 0 0 7 ...`, and
 * perhaps its solution after it; or with spaces for blanks.
 */
#pragma once

#include "read/text/collector.h"
#include "read/text/text_row.h"

enum { MOST_SPREAD_GRIDS = 2 };

/* Reads the grids that the squares of a row make, and returns how many. */
int spread_line_read(const TextRow *row, const Overrides *overrides, SpeltGrid grids[MOST_SPREAD_GRIDS]);

/* Whether a row has so many squares that only a whole puzzle can have been meant. */
bool spread_line_is_almost(const TextRow *row);

/* Says why such a row was not read. */
void spread_line_report(const TextRow *row, long number, const TextCollector *collector);

/* Reads a 9x9 with spaces for blanks into `row`. False for any other line. */
bool spread_line_read_spaces(const char *line, TextRow *row);
