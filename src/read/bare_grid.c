#include "read/bare_grid.h"

#include "model/shapes.h"
#include "model/size_list.h"
#include "read/glyph.h"
#include "read/message_parts.h"

bool kind_takes_bare_grids(KindId kind) {
    return kind != DEFAULT_KIND && !kind_has_rule(kind, RULE_OUTSIDE_SUMS);
}

bool bare_shape(KindId kind, int size, Shape *shape) {
    if (!kind_takes_bare_grids(kind) || !kind_has_size(kind_by_id(kind), size))
        return false;
    if (kind_has_rule(kind, RULE_OVERLAPS)) {
        *shape = kind_by_id(kind)->shape(size);
        return true;
    }
    *shape = shape_unboxed(DEFAULT_KIND, size, 0);
    return !kind_has_size(plain_kind(), size);
}

bool bare_grid_take_kind(Grid *grid, KindId kind) {
    if (!kind_has_size(kind_by_id(kind), grid->shape.size))
        return false;
    Shape shape = kind_by_id(kind)->shape(grid->shape.size);
    if (shape_squares(shape) != shape_squares(grid->shape))
        return false;
    shape_set_boxes(&shape, grid->shape.box_rows, grid->shape.box_columns);
    grid->shape = shape;
    return true;
}

bool bare_grid_with_diagonals(const Grid *grid, Grid *crossed) {
    *crossed = *grid;
    return bare_grid_take_kind(crossed, kind_id_with_rule(RULE_DIAGONALS));
}

static char *refusal_of_size(const Kind *kind, int size, const char *place) {
    Shape usual = kind->shape(kind->default_size);
    int squares = shape_squares(usual);
    if (shape_has(usual, RULE_OVERLAPS))
        return g_strdup_printf(
            /* TRANSLATORS: a grid's place; a size such as 9x9; a kind of puzzle; a count. */
            MSG_PLURAL("%s is one %s grid, but a %s has %d square, so it was not read.",
                       "%s is one %s grid, but a %s has %d squares, so it was not read.", squares),
            place, square_dimensions(size).text, MSG(kind->title), squares);
    g_autofree char *sizes = size_list(kind->sizes);
    /* TRANSLATORS: a grid's place; a size such as 9x9; a kind of puzzle; a list such as "4, 6 or 9". */
    return g_strdup_printf(MSG("%s is %s, but a %s has a size of %s, so it was not read."), place,
                           square_dimensions(size).text, MSG(kind->title), sizes);
}

bool bare_grid_convert(Grid *grid, KindId kind) {
    Grid converted = *grid;
    if (!bare_grid_take_kind(&converted, kind) || shape_has(converted.shape, RULE_REGIONS) ||
        (shape_has(converted.shape, RULES_OF_MARKS) && !grid_is_full(grid)))
        return false;
    *grid = converted;
    return true;
}

char *bare_grid_refusal(const Grid *grid, KindId kind, const char *place) {
    Grid converted = *grid;
    if (!bare_grid_take_kind(&converted, kind))
        return refusal_of_size(kind_by_id(kind), grid->shape.size, place);
    const char *title = MSG(kind_by_id(kind)->title);
    if (shape_has(converted.shape, RULE_REGIONS))
        /* TRANSLATORS: a grid's place, and a kind of puzzle. */
        return g_strdup_printf(MSG("%s has only squares, but a %s needs its regions too, so it was not read."), place,
                               title);
    if (shape_has(converted.shape, RULE_SIGNS))
        /* TRANSLATORS: a grid's place, and a kind of puzzle. The signs are < and >. */
        return g_strdup_printf(MSG("%s has only squares, but a %s needs its signs too, so it was not read."), place,
                               title);
    /* TRANSLATORS: a grid's place, and a kind of puzzle. */
    return g_strdup_printf(MSG("%s has only squares, but a %s needs its cages too, so it was not read."), place, title);
}

bool bare_squares_read(const char *text, size_t length, Grid *grid) {
    if (length != (size_t)shape_squares(grid->shape))
        return false;
    for (size_t square = 0; square < length; square++) {
        int value = glyph_value((Glyph)(unsigned char)g_ascii_toupper(text[square]));
        if (value < 0 || value > grid->shape.size || text[square] & ~G_MAXINT8)
            return false;
        grid->squares[square] = (uint8_t)value;
    }
    return true;
}
