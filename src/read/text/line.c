#include "read/text/line.h"

#include "base/words.h"
#include "engine/kinds.h"
#include "model/shapes.h"
#include "read/bare_grid.h"
#include "read/text/candidate_line.h"
#include "read/text/hodoku_line.h"
#include "read/text/named_line.h"
#include "read/text/squares_line.h"

#include <glib.h>

/* The squares of a shape that the user's kind has, and no classic puzzle. */
static bool read_bare_line(const char *text, size_t length, KindId kind, SpeltGrid *spelt) {
    for (const int *size = kind_by_id(kind)->sizes; *size; size++) {
        Shape shape;
        if (!bare_shape(kind, *size, &shape) || length != (size_t)shape_squares(shape))
            continue;
        *spelt = (SpeltGrid){.grid = grid_blank(shape)};
        return bare_squares_read(text, length, &spelt->grid) && grid_filled(&spelt->grid);
    }
    return false;
}

LineType line_read_spelt(const char *text, size_t length, const Overrides *overrides, SpeltGrid *spelt) {
    if (named_line_begins(text)) {
        *spelt = (SpeltGrid){0};
        return grid_from_line(text, length, &spelt->grid, NULL) ? LINE_PUZZLE : LINE_ALMOST;
    }
    if (overrides->kind != DEFAULT_KIND && read_bare_line(text, length, overrides->kind, spelt))
        return LINE_PUZZLE;
    if (length == CANDIDATE_LINE_LENGTH && candidate_line_read(text, spelt))
        return LINE_PUZZLE;
    LineType type = squares_line_read(text, length, overrides, spelt);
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

char *line_fault(const char *place, const char *text, size_t length) {
    if (named_line_begins(text)) {
        g_autofree char *fault = named_line_fault(text, length);
        /* TRANSLATORS: a cell or "line 7", and a clause such as "needs a sum for cage 3". */
        return fault ? g_strdup_printf(MSG("%s %s, so it was not read."), place, fault) : NULL;
    }
    if (length == CANDIDATE_LINE_LENGTH)
        /* TRANSLATORS: %s is a cell or "line 7". */
        return g_strdup_printf(MSG("%s has the 729 characters of a line of candidates, but not each digit in its own "
                                   "place, so it was not read."),
                               place);
    return hodoku_line_is(text, length) ? hodoku_line_fault(place, text, length)
                                        : squares_line_fault(place, text, length);
}

const Symbols *line_symbols(Shape shape) {
    return shape.blocks ? symbols_usual(shape) : &symbols_alphanumeric;
}
