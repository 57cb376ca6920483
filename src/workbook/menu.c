#include "workbook/menu.h"

#include "workbook/legal_text.h"

#include <string.h>

/* Far more than a control shows, and far less than the 255 characters that MATCH() takes. */
enum { LONGEST_CHOICE = 60 };

/* In a pattern, a tilde would not even match itself. */
static const char *tidied(StringPool *pool, const char *choice) {
    g_autofree char *shortened = legal_shortened(choice, LONGEST_CHOICE);
    return g_string_chunk_insert(pool, g_strstrip(g_strdelimit(shortened, "~", '-')));
}

/* Picking enters a choice as if it were typed, and MATCH() and COUNTIF() take it for a pattern. */
static bool is_plain_text(const char *folded) {
    if (!*folded || strchr("=+-@'<>#$(.,", *folded) || g_unichar_isdigit(g_utf8_get_char(folded)) ||
        strpbrk(folded, "*?"))
        return false;
    return !g_str_equal(folded, "true") && !g_str_equal(folded, "false");
}

void menu_choices(StringPool *pool, const char **choices) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool are_safe = true;
    for (int i = 0; choices[i]; i++) {
        choices[i] = tidied(pool, choices[i]);
        g_autofree char *normal = g_utf8_normalize(choices[i], -1, G_NORMALIZE_NFKC);
        char *folded = g_utf8_casefold(normal, -1);
        are_safe &= is_plain_text(folded);
        are_safe &= g_hash_table_add(seen, folded) != FALSE;
    }
    for (int i = 0; !are_safe && choices[i]; i++)
        choices[i] = pool_printf(pool, "(%c) %s", 'a' + i, choices[i]);
}
