#include "model/symbols.h"

#include <glib.h>

#define DIGITS "", "1", "2", "3", "4", "5", "6", "7", "8", "9"

const Symbols symbols_numbers = {.text = {DIGITS, "10", "11", "12", "13", "14", "15", "16"}};
const Symbols symbols_alphanumeric = {.text = {DIGITS, "A", "B", "C", "D", "E", "F", "G"}};
const Symbols symbols_hexadecimal = {.text = {DIGITS, "A", "B", "C", "D", "E", "F", "0"}};

int symbols_number(const Symbols *symbols, int value) {
    return g_str_equal(symbols->text[value], symbols_numbers.text[value]) ? value : 0;
}

#define WITH_BLOCK(...) \
    { .text = {"", __VA_ARGS__, "#"}, .alias = "X" }

const Symbols *symbols_usual(Shape shape) {
    static const Symbols with_block[] = {
        WITH_BLOCK("1"),
        WITH_BLOCK("1", "2"),
        WITH_BLOCK("1", "2", "3"),
        WITH_BLOCK("1", "2", "3", "4"),
        WITH_BLOCK("1", "2", "3", "4", "5"),
        WITH_BLOCK("1", "2", "3", "4", "5", "6"),
        WITH_BLOCK("1", "2", "3", "4", "5", "6", "7"),
        WITH_BLOCK("1", "2", "3", "4", "5", "6", "7", "8"),
    };
    if (!shape.blocks)
        return &symbols_numbers;
    int digits = shape_values(shape) - 1;
    return &with_block[digits - 1];
}

bool symbols_have_letters(const Symbols *symbols, int count) {
    for (int value = 1; value <= count; value++)
        for (const char *text = symbols->text[value]; *text; text = g_utf8_next_char(text))
            if (g_unichar_isalpha(g_utf8_get_char(text)))
                return true;
    return symbols->alias != NULL;
}

static bool looks_like_value(const char *symbol) {
    for (const char *at = symbol; *at; at = g_utf8_next_char(at))
        if (g_unichar_isdigit(g_utf8_get_char(at)))
            return true;
    return symbol[0] == '=' || g_ascii_strcasecmp(symbol, "TRUE") == 0 || g_ascii_strcasecmp(symbol, "FALSE") == 0;
}

bool symbols_look_like_values(const Symbols *symbols, int count) {
    for (int value = 1; symbols->are_text && value <= count; value++)
        if (looks_like_value(symbols->text[value]))
            return true;
    return false;
}

const Symbols *symbols_other_spelling(const Symbols *symbols, int count) {
    if (symbols_number(&symbols_alphanumeric, count))
        return NULL;
    if (symbols == &symbols_numbers)
        return &symbols_alphanumeric;
    return symbols == &symbols_alphanumeric || symbols == &symbols_hexadecimal ? &symbols_numbers : NULL;
}

long symbols_width(const Symbols *symbols, int count) {
    long longest = 1;
    for (int value = 1; value <= count; value++)
        longest = MAX(longest, g_utf8_strlen(symbols->text[value], -1));
    return longest;
}
