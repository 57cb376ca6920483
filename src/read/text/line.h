/* A puzzle of any kind as one line of text, whether it stands in a file or in a cell. */
#pragma once

#include "read/overrides.h"
#include "read/spelling.h"
#include "read/text/line_type.h"

#include <stddef.h>

/* Reads exactly `length` bytes. Of the overrides it obeys the boxes, for lines of their size, the symbols, and the
 * sizes of the kind. */
LineType line_read_spelt(const char *text, size_t length, const Overrides *overrides, SpeltGrid *spelt);

/* The same, for the squares alone. */
LineType line_read(const char *text, size_t length, Shape boxes, Grid *grid);

/* The sentence on why the line at this place, which is almost a puzzle, was not read. The caller frees it. */
char *line_fault(const char *place, const char *text, size_t length);

/* How a line spells its values. */
const Symbols *line_symbols(Shape shape);
