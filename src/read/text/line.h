/* A puzzle as one line of text, whether it stands in a file or in a cell. */
#pragma once

#include "engine/core/grid.h"
#include "model/symbols.h"

#include <stddef.h>

typedef enum {
    LINE_OTHER,
    LINE_PUZZLE,
    LINE_ALMOST, /* made of a puzzle's characters, but too many, too few or too high */
} LineType;

/* A square's value, 0 for any of the characters that stand for a blank, or -1. */
int line_value(char character);

/* Reads exactly `length` characters. `boxes`, if its size is not 0, is the shape for lines of that size. */
LineType line_read(const char *text, size_t length, Shape boxes, Grid *grid);

/* The shape that a grid of this size has when its line does not say; false if there is no such size. */
bool line_shape(int size, Shape boxes, Shape *shape);

/* What is wrong with a line that is almost a puzzle. */
char *line_fault(const char *text, size_t length);

/* How a line spells its values. */
const Symbols *line_symbols(Shape shape);
