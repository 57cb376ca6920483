/* A Sudoku's text line: a character for each square, row by row, and then perhaps its boxes, such as :3x2. */
#pragma once

#include "engine/core/grid.h"
#include "read/text/line_type.h"

#include <stddef.h>

/* A square's value, 0 for any of the characters that stand for a blank, or -1. */
int sudoku_line_value(char character);

/* The shape for a size: `boxes` if that has the size, or else the usual one. False if there is no such size. */
bool sudoku_line_shape(int size, Shape boxes, Shape *shape);

/* As line_read() and line_fault(). */
LineType sudoku_line_read(const char *text, size_t length, Shape boxes, Grid *grid);
char *sudoku_line_fault(const char *text, size_t length);
