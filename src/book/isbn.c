#include "book/isbn.h"

#include "base/words.h"

#include <glib.h>
#include <stdbool.h>

enum { LONG_ISBN = 13, SHORT_ISBN = 10, VALUE_OF_X = 10, LONGEST_TEXT = 20 };

/* The two lengths weigh their digits differently, so that each sum divides evenly. */
static bool adds_up(const int *digits, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += digits[i] * (count == LONG_ISBN ? 1 + 2 * (i % 2) : SHORT_ISBN - i);
    return sum % (count == LONG_ISBN ? 10 : 11) == 0;
}

const char *isbn_fault(const char *text) {
    /* TRANSLATORS: why a text is no ISBN. It follows a colon. */
    const char *form = MSG("it needs 13 digits, or 10, with nothing but hyphens or spaces between them.");
    int digits[LONG_ISBN];
    int count = 0;
    if (g_utf8_strlen(text, -1) > LONGEST_TEXT)
        return form;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        bool is_ten = g_ascii_toupper(*at) == 'X' && count == SHORT_ISBN - 1 && !at[1];
        if (*at == ' ' || g_unichar_type(g_utf8_get_char(at)) == G_UNICODE_DASH_PUNCTUATION)
            continue;
        if (count == LONG_ISBN || !(is_ten || g_ascii_isdigit(*at)))
            return form;
        digits[count++] = is_ten ? VALUE_OF_X : g_ascii_digit_value(*at);
    }
    if (count != LONG_ISBN && count != SHORT_ISBN)
        return form;
    /* TRANSLATORS: why a text is no ISBN. It follows a colon. */
    return adds_up(digits, count) ? NULL : MSG("its last digit does not match the others, so one of them is mistyped.");
}
