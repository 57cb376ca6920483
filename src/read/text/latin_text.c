#include "read/text/latin_text.h"

#include "engine/doppelblock/doppelblock.h"

#include <glib.h>
#include <string.h>

enum { BLOCK = MAX_SIZE + 1, MOST = MAX_CLUED_SIZE * MAX_CLUED_SIZE };

/* Returns how many values the line has, or 0 if it has anything else. No value is 0, so "10" is one. */
static int read_values(const char *line, uint8_t *values) {
    int count = 0;
    for (; *(line += strspn(line, " \t,;|[]")); line++) {
        int value = strchr("#xX", *line) ? BLOCK : g_str_has_prefix(line, "10") ? 10 : value_from_char(*line);
        line += g_str_has_prefix(line, "10");
        if (value <= 0 || count == MOST)
            return 0;
        values[count++] = (uint8_t)value;
    }
    return count;
}

bool latin_text_add(LatinText *text, const char *line, long number) {
    uint8_t values[MOST];
    int count = read_values(line, values);
    int size = 0;
    for (const int *known = doppelblock_kind.sizes; *known; known++)
        if (count == *known * *known || (count == *known && !(size == 3 && !memchr(values, 4, (size_t)count))))
            size = *known;
    if (!size || size != text->grid.shape.size || count != size)
        text->count = 0;
    if (!size)
        return false;
    if (!text->count)
        *text = (LatinText){grid_blank(doppelblock_kind.shape(size)), 0, number};
    for (int i = 0; i < count; i++)
        text->grid.squares[text->count++] = (uint8_t)(values[i] == BLOCK  ? size - 1
                                                      : values[i] <= size ? values[i]
                                                                          : 0);
    if (text->count < size * size)
        return false;
    text->grid = doppelblock_finished(&text->grid);
    text->count = 0;
    return true;
}
