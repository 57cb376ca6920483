#include "book/scripts.h"

#include <glib.h>
#include <string.h>

/* Unicode's unseen marks round a text that is ordered by itself. */
enum { BEGIN_LEFT_TO_RIGHT = 0x2066, BEGIN_RIGHT_TO_LEFT = 0x2067, END_ISOLATION = 0x2069 };

enum { YEAR_DIGITS = 4, LONG_VOWEL_MARK = 0x30fc, LONGEST_UNBROKEN_WORD = 8 /* characters */ };

/* Unicode keeps these ranges for Hebrew, Arabic and the other scripts that run from the right. */
static bool is_written_from_right(gunichar letter) {
    return (letter >= 0x590 && letter <= 0x8ff) || (letter >= 0xfb1d && letter <= 0xfdff) ||
           (letter >= 0xfe70 && letter <= 0xfeff) || (letter >= 0x10800 && letter <= 0x10fff) ||
           (letter >= 0x1e800 && letter <= 0x1efff);
}

static bool begins_isolation(gunichar character) {
    return character == BEGIN_LEFT_TO_RIGHT || character == BEGIN_RIGHT_TO_LEFT;
}

static void append_isolated(GString *line, gunichar beginning, const char *text, gssize length) {
    g_string_append_unichar(line, beginning);
    g_string_append_len(line, text, length);
    g_string_append_unichar(line, END_ISOLATION);
}

static bool runs_from_right(gunichar character) {
    return character == g_utf8_get_char(RIGHT_TO_LEFT_MARK) ||
           (is_written_from_right(character) && g_unichar_isalpha(character));
}

bool script_runs_from_right(const char *text, bool pages_do) {
    int from_right = 0;
    int from_left = 0;
    int depth = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        depth += begins_isolation(character) - (character == END_ISOLATION);
        if (depth > 0)
            continue;
        if (runs_from_right(character))
            from_right++;
        else
            from_left += g_unichar_isalpha(character);
    }
    return from_right > (pages_do ? 0 : from_left);
}

bool script_is_bidirectional(const char *text) {
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (runs_from_right(g_utf8_get_char(at)) || begins_isolation(g_utf8_get_char(at)))
            return true;
    return false;
}

const char *script_isolate(const Words *words, const char *text, StringPool *pool) {
    bool from_right = script_runs_from_right(text, words->is_right_to_left);
    if (from_right == words->is_right_to_left)
        return text;
    g_autoptr(GString) isolated = g_string_new("");
    append_isolated(isolated, from_right ? BEGIN_RIGHT_TO_LEFT : BEGIN_LEFT_TO_RIGHT, text, -1);
    return g_string_chunk_insert(pool, isolated->str);
}

/* The bytes of a number, an address or a code: Latin letters and digits, with a digit among them, or the X that ends an
 * ISBN. */
static size_t operand_length(const char *at) {
    size_t length = 0;
    bool has_digit = false;
    for (; g_ascii_isalnum(at[length]); length++)
        has_digit |= g_ascii_isdigit(at[length]);
    return has_digit || (length == 1 && *at == 'X') ? length : 0;
}

static size_t sign_length(const char *at) {
    static const char *const signs[] = {"+", "−", "-", "×", "÷", "=", "<", ">"};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (strncmp(at, signs[i], strlen(signs[i])) == 0)
            return strlen(signs[i]);
    return 0;
}

/* Of the formula whose first operand ends here. A cage's clue ends in its sign. */
static const char *end_of_formula(const char *end) {
    for (;;) {
        const char *sign = end + (*end == ' ');
        const char *next = sign + sign_length(sign);
        if (next == sign || (sign > end && *sign == '-'))
            return end;
        next += *next == ' ' && sign > end;
        if (!operand_length(next))
            return end + sign_length(end);
        end = next + operand_length(next);
    }
}

/* Such as the ages "8-12", which are read from the right. A difference has a minus sign, and a code is longer. */
static bool is_range(const char *start, const char *end) {
    size_t first = strspn(start, G_CSET_DIGITS);
    size_t last = start[first] == '-' ? strspn(start + first + 1, G_CSET_DIGITS) : 0;
    return first && last && first <= YEAR_DIGITS && last <= YEAR_DIGITS && start + first + 1 + last == end;
}

char *script_isolate_formulas(const char *text) {
    GString *isolated = g_string_new("");
    for (const char *at = text; *at;) {
        bool follows_word =
            at > text && (g_ascii_isalnum(at[-1]) || (at > text + 1 && at[-1] == '-' && g_ascii_isalpha(at[-2])));
        size_t length = follows_word ? 0 : operand_length(at);
        const char *end = length ? end_of_formula(at + length) : at + 1;
        bool is_formula = length && at + strspn(at, G_CSET_DIGITS) < end && !is_range(at, end);
        if (is_formula)
            append_isolated(isolated, BEGIN_LEFT_TO_RIGHT, at, end - at);
        else
            g_string_append_len(isolated, at, end - at);
        at = end;
    }
    return g_string_free(isolated, FALSE);
}

static bool is_katakana(gunichar character) {
    return character == LONG_VOWEL_MARK || g_unichar_get_script(character) == G_UNICODE_SCRIPT_KATAKANA;
}

size_t script_unbroken_length(const char *text, const char *at) {
    if (at > text && is_katakana(g_utf8_get_char(g_utf8_prev_char(at))))
        return 0;
    const char *end = at;
    while (is_katakana(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    return g_utf8_pointer_to_offset(at, end) <= LONGEST_UNBROKEN_WORD ? (size_t)(end - at) : 0;
}

bool script_has_italics(const char *text, int length) {
    for (const char *at = text; at < text + length; at = g_utf8_next_char(at)) {
        GUnicodeScript script = g_unichar_get_script(g_utf8_get_char(at));
        if (script != G_UNICODE_SCRIPT_COMMON && script != G_UNICODE_SCRIPT_INHERITED &&
            script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_GREEK && script != G_UNICODE_SCRIPT_CYRILLIC)
            return false;
    }
    return true;
}
