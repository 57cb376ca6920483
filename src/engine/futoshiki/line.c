#include "engine/futoshiki/line.h"

#include "engine/core/marks.h"

static Sign sign_from_char(char character, NeighbourSide side) {
    /* Between rows, people draw a sign with its point to the smaller square. */
    if (character == '<' || (side == BELOW && character == '^'))
        return SIGN_SMALLER;
    if (character == '>' || (side == BELOW && (character == 'v' || character == 'V')))
        return SIGN_LARGER;
    return SIGN_NONE;
}

static bool fail_for_length(LineParser *parser, NeighbourSide side, int gaps, unsigned long length) {
    if (side == TO_THE_RIGHT)
        return line_fail_counted(parser, gaps, "needs <, > or a dot for the %d gap within its rows, but has %lu",
                                 "needs <, > or a dot for each of the %d gaps within its rows, but has %lu", gaps,
                                 length);
    return line_fail_counted(parser, gaps, "needs <, > or a dot for the %d gap between its rows, but has %lu",
                             "needs <, > or a dot for each of the %d gaps between its rows, but has %lu", gaps, length);
}

static bool read_signs(LineParser *parser, Grid *grid, NeighbourSide side) {
    int size = grid->shape.size;
    LineField field = line_next(parser);
    if (field.length != (size_t)size * (size_t)(size - 1))
        return fail_for_length(parser, side, size * (size - 1), (unsigned long)field.length);
    for (int square = 0, gap = 0; square < size * size; square++) {
        if (neighbour_of(size, square, side) == NO_SQUARE)
            continue;
        char character = field.text[gap++];
        Sign sign = sign_from_char(character, side);
        if (sign == SIGN_NONE && character != '.')
            return side == TO_THE_RIGHT ? line_fail(parser, "needs <, > or a dot for gap %d within its rows", gap)
                                        : line_fail(parser, "needs <, > or a dot for gap %d between its rows", gap);
        grid_set_sign(grid, square, side, sign);
    }
    return true;
}

bool futoshiki_read_fields(LineParser *parser, Grid *grid) {
    return read_signs(parser, grid, TO_THE_RIGHT) && read_signs(parser, grid, BELOW) &&
           line_read_squares(parser, grid, false);
}

char *futoshiki_write_fields(char *end, const Grid *grid) {
    static const char characters[] = {[SIGN_NONE] = '.', [SIGN_SMALLER] = '<', [SIGN_LARGER] = '>'};
    for (NeighbourSide side = TO_THE_RIGHT; side < NEIGHBOUR_SIDES; side++) {
        *end++ = ':';
        for (int square = 0; square < shape_squares(grid->shape); square++)
            if (neighbour_of(grid->shape.size, square, side) != NO_SQUARE)
                *end++ = characters[grid_sign(grid, square, side)];
    }
    return grid_filled(grid) ? line_write_squares(end, grid) : end;
}
