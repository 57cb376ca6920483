#include "read/glyph.h"

#include "engine/core/grid.h"
#include "read/plain_typing.h"
#include "read/thresholds.h"

#include <string.h>

#define BLANK_CHARACTERS ".-*_?X"

enum {
    FIRST_NON_ASCII = 0x80,
    MIDDLE_DOT = 0xb7,
    BULLET = 0x2022,
    NUMBERS = 0x110000, /* past all characters; a number of two digits is added to it */
    HIGHEST_NUMBER = 99,
    LONGEST_WORD = 31, /* NumPy writes 5.000000000000000000e+00 */
};

static const char *const blank_words[] = {"",    "..", "--",  "__",        "**",   "xx",   "-1",
                                          "nan", "na", "nil", "undefined", "null", "none", NULL};

Glyph glyph_of_character(gunichar character) {
    if (character >= FIRST_NON_ASCII)
        character = plain_character(character);
    return character < FIRST_NON_ASCII ? (Glyph)g_ascii_toupper((char)character) : g_unichar_toupper(character);
}

Glyph glyph_of_number(int number) {
    return (Glyph)(number + (number <= HIGHEST_DIGIT ? GLYPH_ZERO : NUMBERS));
}

static bool read_number(const char *word, Glyph *glyph) {
    size_t digits = strspn(word, G_CSET_DIGITS);
    if (!digits || digits > 2 || (word[digits] && word[digits] != '.'))
        return false;
    char *end;
    double number = g_ascii_strtod(word, &end);
    if (*end || number > HIGHEST_NUMBER || number != (int)number)
        return false;
    *glyph = glyph_of_number((int)number);
    return true;
}

bool glyph_of_word(const char *word, size_t length, Glyph *glyph) {
    if (length && g_utf8_next_char(word) == word + length) {
        *glyph = glyph_of_character(g_utf8_get_char(word));
        return true;
    }
    if (length > LONGEST_WORD)
        return false;
    char lower[LONGEST_WORD + 1] = {0};
    for (size_t i = 0; i < length; i++)
        lower[i] = g_ascii_tolower(word[i]);
    *glyph = GLYPH_BLANK;
    return read_number(lower, glyph) || g_strv_contains(blank_words, lower);
}

int glyph_value(Glyph glyph) {
    if (glyph >= NUMBERS)
        return (int)(glyph - NUMBERS);
    if (glyph_is_blank(glyph))
        return 0;
    return glyph < FIRST_NON_ASCII ? value_from_char((char)glyph) : -1;
}

bool glyph_is_blank(Glyph glyph) {
    if (glyph < FIRST_NON_ASCII)
        return !g_ascii_isdigit(glyph) && strchr(BLANK_CHARACTERS, (char)glyph);
    return glyph == GLYPH_BLANK || glyph == MIDDLE_DOT || glyph == BULLET ||
           g_unichar_type(glyph) == G_UNICODE_DASH_PUNCTUATION;
}

bool glyph_is_number(Glyph glyph) {
    return glyph >= NUMBERS || (glyph >= '1' && glyph <= '9');
}
