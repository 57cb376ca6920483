#include "book/text_width.h"

double text_width_in_characters(const char *text, double usual) {
    double characters = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        characters += character_width(g_utf8_get_char(at), usual) / usual;
    return characters;
}
