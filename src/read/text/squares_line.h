/* A Sudoku's text line: a character for each square, row by row, and then perhaps its boxes, such as :3x2. */
#pragma once

#include "read/overrides.h"
#include "read/spelling.h"
#include "read/text/line_type.h"

#include <stddef.h>

/* The shape for a size: `boxes` if that has the size, or else the usual one. False if there is no such size. */
bool squares_line_shape(int size, Shape boxes, Shape *shape);

/* The side of a square grid with so many squares, or 0. */
int side_for_squares(long squares);

/* The length of the boxes with which a text begins, or 0. */
size_t squares_line_boxes_at(const char *text);

/* As line_read_spelt() and line_fault(). */
LineType squares_line_read(const char *text, size_t length, const Overrides *overrides, SpeltGrid *spelt);
char *squares_line_fault(const char *place, const char *text, size_t length);
