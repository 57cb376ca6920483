#include "read/text/line.h"

#include "read/text/candidate_line.h"
#include "read/text/doppelblock_line.h"
#include "read/text/hodoku_line.h"
#include "read/text/sudoku_line.h"

#include <glib.h>

LineType line_read_spelt(const char *text, size_t length, const Overrides *overrides, SpeltGrid *spelt) {
    if (doppelblock_line_begins(text)) {
        *spelt = (SpeltGrid){0};
        return doppelblock_line_read(text, length, &spelt->grid) ? LINE_ALMOST : LINE_PUZZLE;
    }
    if (length == CANDIDATE_LINE_LENGTH && candidate_line_read(text, spelt))
        return LINE_PUZZLE;
    LineType type = sudoku_line_read(text, length, overrides, spelt);
    if (type != LINE_PUZZLE && hodoku_line_is(text, length))
        return hodoku_line_read(text, length, spelt);
    return type;
}

LineType line_read(const char *text, size_t length, Shape boxes, Grid *grid) {
    SpeltGrid spelt;
    LineType type = line_read_spelt(text, length, &(Overrides){.boxes = boxes}, &spelt);
    if (type == LINE_PUZZLE)
        *grid = spelt.grid;
    return type;
}

char *line_fault(const char *text, size_t length) {
    if (doppelblock_line_begins(text))
        return g_strdup(doppelblock_line_read(text, length, &(Grid){0}));
    if (length == CANDIDATE_LINE_LENGTH)
        return g_strdup(CANDIDATE_LINE_FAULT);
    return hodoku_line_is(text, length) ? hodoku_line_fault(text, length) : sudoku_line_fault(text, length);
}

const Symbols *line_symbols(Shape shape) {
    return shape.blocks ? symbols_usual(shape) : &symbols_alphanumeric;
}
