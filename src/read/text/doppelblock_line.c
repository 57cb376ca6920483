#include "read/text/doppelblock_line.h"

#include "engine/doppelblock/doppelblock.h"

#include <glib.h>
#include <string.h>

#define PREFIX "doppelblock:"

const char *doppelblock_line_in(const char *text) {
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        size_t end = (size_t)(colon + 1 - text);
        if (end >= strlen(PREFIX) && g_ascii_strncasecmp(colon + 1 - strlen(PREFIX), PREFIX, strlen(PREFIX)) == 0 &&
            g_ascii_isdigit(colon[1]))
            return colon + 1 - strlen(PREFIX);
    }
    return NULL;
}

size_t doppelblock_line_length(const char *line) {
    size_t length = 0;
    while (line[length] &&
           (!strchr(" \t\r\n\"';|", line[length]) || (line[length] == ' ' && strchr(",:", line[length - 1]))))
        length++;
    while (line[length - 1] == ',')
        length--;
    return length;
}

static bool read_clues(const char *field, int first_line, Grid *grid) {
    int size = grid->shape.size;
    g_auto(GStrv) clues = g_strsplit(field, ",", size + 1);
    for (int i = 0; clues[i] && i < size; i++) {
        gint64 clue = NO_CLUE;
        if (*g_strstrip(clues[i]) && !g_str_equal(clues[i], ".") &&
            !g_ascii_string_to_signed(clues[i], 10, 0, largest_clue(size), &clue, NULL))
            return false;
        grid_set_clue(grid, first_line + i, (int)clue);
    }
    return (int)g_strv_length(clues) == size;
}

static bool read_squares(const char *field, Grid *grid) {
    int size = grid->shape.size;
    if (*field && strlen(field) != (size_t)size * (size_t)size)
        return false;
    for (int square = 0; field[square]; square++) {
        int value = value_from_char(field[square]);
        if (!strchr("#xX", field[square]) && (value < 0 || value > size - 2))
            return false;
        grid->squares[square] = (uint8_t)(value < 0 ? size - 1 : value);
    }
    return true;
}

const char *doppelblock_line_read(const char *line, size_t length, Grid *grid) {
    g_autofree char *whole = g_strndup(line, length);
    g_auto(GStrv) fields = g_strsplit(whole, ":", 5);
    gint64 size;
    if (g_strv_length(fields) < 4 ||
        !g_ascii_string_to_signed(g_strstrip(fields[1]), 10, 3, MAX_CLUED_SIZE, &size, NULL))
        return "is not doppelblock:SIZE:ROW CLUES:COLUMN CLUES with a size from 3 to 10";
    *grid = grid_blank(doppelblock_kind.shape((int)size));
    if (!read_clues(fields[2], 0, grid) || !read_clues(fields[3], (int)size, grid))
        return "needs a clue or a dot for each row and column, none above the sum of all the digits";
    return !fields[4] || read_squares(g_strstrip(fields[4]), grid)
               ? NULL
               : "needs a digit, # or dot for each square in its fifth field";
}
