/* A puzzle of any kind as one line of text, whether it stands in a file or in a cell. */
#pragma once

#include "engine/core/grid.h"
#include "model/symbols.h"
#include "read/text/line_type.h"

#include <stddef.h>

/* Reads exactly `length` characters. `boxes`, if its size is not 0, is the shape for lines of that size. */
LineType line_read(const char *text, size_t length, Shape boxes, Grid *grid);

/* What is wrong with a line that is almost a puzzle, to follow its place in a sentence. The caller frees it. */
char *line_fault(const char *text, size_t length);

/* How a line spells its values. */
const Symbols *line_symbols(Shape shape);
