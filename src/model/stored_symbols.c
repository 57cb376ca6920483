#include "model/stored_symbols.h"

#include <string.h>

/* No list can begin so. Each picture follows as two words in Base64: its text and its file. */
#define OWN_PICTURES "(pictures)"

static void append_word(GString *text, const void *bytes, gsize length) {
    g_autofree char *word = g_base64_encode(bytes, length);
    g_string_append(g_string_append_c(text, ','), word);
}

char *symbols_to_stored(const Symbols *symbols) {
    if (!symbols_are_own_pictures(symbols))
        return symbols_name(symbols, symbols->fills != NULL);
    GString *text = g_string_new(OWN_PICTURES);
    for (int value = 1; value <= MAX_SIZE && symbols->pictures->files[value]; value++) {
        GBytes *file = symbols->pictures->files[value];
        append_word(text, symbols->text[value], strlen(symbols->text[value]));
        append_word(text, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    }
    return g_string_free(text, FALSE);
}

static GBytes *read_word(const char *word) {
    gsize length = 0;
    guchar *bytes = g_base64_decode(word, &length);
    return g_bytes_new_take(bytes, length);
}

static SymbolSet *read_pictures(const char *text) {
    g_auto(GStrv) words = g_strsplit(text, ",", 2 * MAX_SIZE + 2);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (char **word = words + 1; *word; word += 2) {
        g_autoptr(GBytes) name = read_word(word[0]);
        if (!word[1] || !g_bytes_get_size(name))
            return NULL;
        g_ptr_array_add(names, g_utf8_make_valid(g_bytes_get_data(name, NULL), (gssize)g_bytes_get_size(name)));
        g_ptr_array_add(files, read_word(word[1]));
    }
    return symbol_set_from_pictures((const char *const *)names->pdata, (GBytes *const *)files->pdata, (int)files->len,
                                    NULL);
}

SymbolSet *symbol_set_from_stored(const char *text, GError **error) {
    if (!g_str_has_prefix(text, OWN_PICTURES))
        return symbol_set_parse(text, error);
    SymbolSet *set = read_pictures(text);
    if (!set)
        error_set(error, FAIL_DAMAGED, "the pictures that stand for the digits are damaged. Use an earlier copy.");
    return set;
}
