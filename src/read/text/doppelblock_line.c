#include "read/text/doppelblock_line.h"

#include "engine/doppelblock/doppelblock.h"

#include <glib.h>
#include <string.h>

#define PREFIX "doppelblock:"
#define ENDERS " \t\r\n\"';|"

enum { PREFIX_LENGTH = sizeof PREFIX - 1 };

/* What stands between the colons. */
enum { PART_KIND, PART_SIZE, PART_ROW_CLUES, PART_COLUMN_CLUES, PART_SQUARES, PART_COUNT };

bool doppelblock_line_begins(const char *text) {
    /* Every line of a long list comes this way, so the first letter is tried without a call. */
    if (text[0] != 'd' && text[0] != 'D')
        return false;
    return g_ascii_strncasecmp(text, PREFIX, PREFIX_LENGTH) == 0 && g_ascii_isdigit(text[PREFIX_LENGTH]);
}

const char *doppelblock_line_in(const char *text) {
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        const char *after = colon + 1;
        if (after - text >= PREFIX_LENGTH && doppelblock_line_begins(after - PREFIX_LENGTH))
            return after - PREFIX_LENGTH;
    }
    return NULL;
}

size_t doppelblock_line_length(const char *line) {
    size_t length = PREFIX_LENGTH;
    for (; line[length]; length++) {
        bool is_space_in_list = line[length] == ' ' && strchr(",:", line[length - 1]);
        if (strchr(ENDERS, line[length]) && !is_space_in_list)
            break;
    }
    while (line[length - 1] == ',')
        length--;
    return length;
}

static bool read_clue(const char *text, int size, int *clue) {
    gint64 number = NO_CLUE;
    bool is_omitted = !*text || g_str_equal(text, ".");
    if (!is_omitted && !g_ascii_string_to_signed(text, 10, 0, largest_clue(size), &number, NULL))
        return false;
    *clue = (int)number;
    return true;
}

static bool read_clues(const char *part, int first_line, Grid *grid) {
    int size = grid->shape.size;
    g_auto(GStrv) texts = g_strsplit(part, ",", size + 1);
    if ((int)g_strv_length(texts) != size)
        return false;
    for (int i = 0; i < size; i++) {
        int clue;
        if (!read_clue(g_strstrip(texts[i]), size, &clue))
            return false;
        grid_set_clue(grid, first_line + i, clue);
    }
    return true;
}

static bool read_squares(const char *part, Grid *grid) {
    int block = shape_block(grid->shape);
    if (*part && strlen(part) != (size_t)shape_squares(grid->shape))
        return false;
    for (int square = 0; part[square]; square++) {
        int value = value_from_char(part[square]);
        if (strchr(BLOCK_CHARACTERS, part[square]))
            value = block;
        else if (value < 0 || value >= block)
            return false;
        grid->squares[square] = (uint8_t)value;
    }
    return true;
}

const char *doppelblock_line_read(const char *line, size_t length, Grid *grid) {
    g_autofree char *whole = g_strndup(line, length);
    g_auto(GStrv) parts = g_strsplit(whole, ":", PART_COUNT);
    gint64 size;
    if (g_strv_length(parts) <= PART_COLUMN_CLUES ||
        !g_ascii_string_to_signed(g_strstrip(parts[PART_SIZE]), 10, doppelblock_kind.sizes[0], MAX_CLUED_SIZE, &size,
                                  NULL))
        return "is not doppelblock:SIZE:ROW CLUES:COLUMN CLUES with a size from 3 to 10";
    *grid = grid_blank(doppelblock_kind.shape((int)size));
    if (!read_clues(parts[PART_ROW_CLUES], 0, grid) || !read_clues(parts[PART_COLUMN_CLUES], (int)size, grid))
        return "needs a clue or a dot for each row and column, none above the sum of all the digits";
    if (parts[PART_SQUARES] && !read_squares(g_strstrip(parts[PART_SQUARES]), grid))
        return "needs a digit, # or dot for each square in its fifth field";
    return NULL;
}
