#include "read/text/line.h"

#include "read/text/doppelblock_line.h"
#include "read/text/sudoku_line.h"

#include <glib.h>

LineType line_read(const char *text, size_t length, Shape boxes, Grid *grid) {
    if (doppelblock_line_begins(text))
        return doppelblock_line_read(text, length, grid) ? LINE_ALMOST : LINE_PUZZLE;
    return sudoku_line_read(text, length, boxes, grid);
}

char *line_fault(const char *text, size_t length) {
    if (doppelblock_line_begins(text))
        return g_strdup(doppelblock_line_read(text, length, &(Grid){0}));
    return sudoku_line_fault(text, length);
}

const Symbols *line_symbols(Shape shape) {
    return shape.blocks ? symbols_usual(shape) : &symbols_alphanumeric;
}
