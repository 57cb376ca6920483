/*
 * A row of a 9x9 grid of pencil marks, or all of one: a word for each square, such as `| 7  2356  *14 |`. Forums add
 * signs and letters to the words. SudoCue's .sdx has a `u` before each digit that the player entered.
 */
#pragma once

#include "read/text/text_row.h"

/* False unless some square has several digits or a `u`. A square with several is a blank. */
bool pencil_row_read(const char *line, TextRow *row);
