#include "read/plain_typing.h"

enum {
    FIRST_NON_ASCII = 0x80,
    FIRST_FULL_WIDTH = 0xff01, /* they are in the order of ASCII, from ! to ~ */
    LAST_FULL_WIDTH = 0xff5e,
    LONG_VOWEL_MARK = 0x30fc, /* which a Japanese keyboard gives for the minus key */
    JOINER = 0x200d,          /* of emoji */
    TEXT_SELECTOR = 0xfe0e,
    EMOJI_SELECTOR = 0xfe0f,
};

static const struct {
    gunichar typed, plain;
} punctuation[] = {
    {0x060c, ','}, /* Arabic comma */
    {0x061b, ';'}, /* Arabic semicolon */
    {0x061f, '?'}, /* Arabic question mark */
    {0x066b, '.'}, /* Arabic decimal separator */
    {0x2212, '-'}, /* minus sign */
    {0x3001, ','}, /* ideographic comma */
    {0x3002, '.'}, /* ideographic full stop */
    {0x30fb, '.'}, /* katakana middle dot */
    {LONG_VOWEL_MARK, '-'},
};

gunichar plain_character(gunichar character) {
    if (character < FIRST_NON_ASCII)
        return character;
    if (character >= FIRST_FULL_WIDTH && character <= LAST_FULL_WIDTH)
        return character - FIRST_FULL_WIDTH + '!';
    if (g_unichar_isdigit(character))
        return '0' + (gunichar)g_unichar_digit_value(character);
    for (size_t i = 0; i < G_N_ELEMENTS(punctuation); i++)
        if (punctuation[i].typed == character)
            return punctuation[i].plain;
    return g_unichar_isspace(character) ? ' ' : character;
}

bool is_invisible(gunichar character) {
    if (character < FIRST_NON_ASCII || character == JOINER)
        return false;
    return character == TEXT_SELECTOR || character == EMOJI_SELECTOR || g_unichar_type(character) == G_UNICODE_FORMAT;
}

gunichar lone_character(const char *text) {
    gunichar lone = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = plain_character(g_utf8_get_char(text));
        if (character == ' ' || is_invisible(character))
            continue;
        if (lone)
            return 0;
        lone = character;
    }
    return lone;
}

char *plain_typing(const char *text) {
    GString *plain = g_string_new("");
    gunichar previous = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        bool is_in_word = character == LONG_VOWEL_MARK && g_unichar_get_script(previous) == G_UNICODE_SCRIPT_KATAKANA;
        if (!is_invisible(character))
            g_string_append_unichar(plain, is_in_word ? character : plain_character(character));
        previous = character;
    }
    return g_string_free(plain, FALSE);
}
