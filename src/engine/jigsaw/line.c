#include "engine/jigsaw/line.h"

#include "engine/core/marks.h"

#include <string.h>

/* Any characters will do as the regions' names. */
bool jigsaw_read_fields(LineParser *parser, Grid *grid) {
    int size = grid->shape.size;
    LineField field = line_next(parser);
    if (field.length != (size_t)shape_squares(grid->shape))
        return line_fail_counted(parser, size * size, "needs a region's digit for its %d square, but has %lu",
                                 "needs a region's digit for each of its %d squares, but has %lu", size * size,
                                 (unsigned long)field.length);
    char names[MAX_MARKED_SQUARES];
    int lengths[MAX_MARKED_SQUARES] = {0};
    int count = 0;
    for (int square = 0; square < size * size; square++) {
        char name = field.text[square];
        if (name <= ' ' || name > '~' || name == '.')
            return line_fail(parser, "needs a region's digit for square %d", square + 1);
        names[count] = name;
        int region = (int)((const char *)memchr(names, name, (size_t)count + 1) - names);
        count += region == count;
        lengths[region]++;
        grid_set_group(grid, square, region);
    }
    for (int region = 0; region < count; region++)
        if (lengths[region] != size)
            return line_fail_counted(parser, size, "needs %d square in each region, but has %d in region %c",
                                     "needs %d squares in each region, but has %d in region %c", size, lengths[region],
                                     names[region]);
    int broken = grid_broken_group(grid);
    if (broken != NO_GROUP)
        return line_fail(parser, "has region %c in pieces that do not touch", names[broken]);
    return line_read_squares(parser, grid, true);
}

char *jigsaw_write_fields(char *end, const Grid *grid) {
    *end++ = ':';
    for (int square = 0; square < shape_squares(grid->shape); square++)
        *end++ = value_to_char(grid_group(grid, square) + 1);
    return line_write_squares(end, grid);
}
