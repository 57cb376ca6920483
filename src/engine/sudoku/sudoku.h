/* Sudoku as a kind of puzzle, and the shapes that it comes in. */
#pragma once

#include "engine/core/kind.h"

extern const Kind sudoku_kind;

/* The shape with boxes of this many rows and columns; false if that is no Sudoku of a known size. */
bool sudoku_shape_with_boxes(int box_rows, int box_columns, Shape *shape);
