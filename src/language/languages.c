#include "language/languages.h"

#include "base/words.h"

#include <string.h>

static const Language languages[] = {
    {ENGLISH, TR_CONTEXT_LATER("language", "English"), "English"},
    {"de", TR_CONTEXT_LATER("language", "German"), "Deutsch"},
    {"es", TR_CONTEXT_LATER("language", "Spanish"), "Español"},
    {"fr", TR_CONTEXT_LATER("language", "French"), "Français"},
    {"pt", TR_CONTEXT_LATER("language", "Portuguese"), "Português"},
    {"it", TR_CONTEXT_LATER("language", "Italian"), "Italiano"},
    {"nl", TR_CONTEXT_LATER("language", "Dutch"), "Nederlands"},
    {"ja", TR_CONTEXT_LATER("language", "Japanese"), "日本語"},
    {"zh", TR_CONTEXT_LATER("language", "Chinese"), "中文"},
    {"ar", TR_CONTEXT_LATER("language", "Arabic"), "العربية"},
};

const Language *language_at(size_t index) {
    return index < G_N_ELEMENTS(languages) ? &languages[index] : NULL;
}

const Language *language_with_code(const char *code) {
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++)
        if (g_strcmp0(languages[i].code, code) == 0)
            return &languages[i];
    return NULL;
}

/* Letter case and accents make no difference. */
static bool is_named(const char *text, const char *name) {
    g_autofree char *folded_text = g_utf8_casefold(text, -1), *folded_name = g_utf8_casefold(name, -1);
    g_autofree char *decomposed = g_utf8_normalize(folded_text, -1, G_NORMALIZE_NFD);
    g_autofree char *decomposed_name = g_utf8_normalize(folded_name, -1, G_NORMALIZE_NFD);
    g_autoptr(GString) bare_name = g_string_new("");
    for (const char *at = decomposed_name; *at; at = g_utf8_next_char(at))
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(bare_name, g_utf8_get_char(at));
    return g_str_equal(decomposed, decomposed_name) || g_str_equal(decomposed, bare_name->str);
}

char *language_code_of(const char *text) {
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++)
        if (is_named(trimmed, languages[i].name) || is_named(trimmed, languages[i].own_name))
            return g_strdup(languages[i].code);
    size_t length = strspn(trimmed, G_CSET_a_2_z G_CSET_A_2_Z);
    bool is_code = (length == 2 || length == 3) && strchr("-_.@", trimmed[length]);
    return is_code ? g_ascii_strdown(trimmed, (gssize)length) : NULL;
}

const Language *language_of_locale(void) {
    for (const char *const *name = g_get_language_names(); *name; name++) {
        const Language *language = language_with_code(*name);
        if (language)
            return language;
    }
    return &languages[0];
}

bool language_is_right_to_left(const char *code) {
    static const char *const codes[] = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi", NULL};
    return g_strv_contains(codes, code);
}
