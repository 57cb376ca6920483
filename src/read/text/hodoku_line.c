#include "read/text/hodoku_line.h"

#include "read/text/squares_line.h"
#include "read/thresholds.h"

#include <string.h>

enum { COLONS_BEFORE_SQUARES = 3, PLACED_MARK = '+' };

/* The part that holds the squares, with their marks. The caller frees it. */
static char *marked_squares(const char *text, size_t length) {
    const char *end = text + length;
    int colons = text[0] == ':' ? COLONS_BEFORE_SQUARES : 0;
    for (; colons && text < end; text++)
        colons -= *text == ':';
    const char *colon = memchr(text, ':', (size_t)(end - text));
    return g_strndup(text, (size_t)((colon ? colon : end) - text));
}

/* The squares without their marks, which go to `entered`. The caller frees it. */
static GString *unmarked_squares(const char *text, size_t length, SquareSet *entered) {
    g_autofree char *marked = marked_squares(text, length);
    GString *squares = g_string_new("");
    *entered = (SquareSet){{0}};
    for (const char *at = marked; *at; at++) {
        if (*at != PLACED_MARK || !glyph_is_number((unsigned char)at[1]))
            g_string_append_c(squares, *at);
        else if (squares->len < MAX_PLAIN_SQUARES)
            set_add(entered, (int)squares->len);
    }
    return squares;
}

bool hodoku_line_is(const char *text, size_t length) {
    if (length < USUAL_SQUARES || (text[0] != ':' && !memchr(text, PLACED_MARK, length)))
        return false;
    SquareSet entered;
    g_autoptr(GString) squares = unmarked_squares(text, length, &entered);
    return (text[0] == ':' || set_count(&entered)) &&
           squares_line_read(squares->str, squares->len, &(Overrides){0}, &(SpeltGrid){0}) != LINE_OTHER;
}

LineType hodoku_line_read(const char *text, size_t length, SpeltGrid *spelt) {
    SquareSet entered;
    g_autoptr(GString) squares = unmarked_squares(text, length, &entered);
    LineType type = squares_line_read(squares->str, squares->len, &(Overrides){0}, spelt);
    spelt->entered = entered;
    return type;
}

char *hodoku_line_fault(const char *place, const char *text, size_t length) {
    g_autoptr(GString) squares = unmarked_squares(text, length, &(SquareSet){{0}});
    return squares_line_fault(place, squares->str, squares->len);
}
