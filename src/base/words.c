#include "base/words.h"

#include <string.h>

#define OPTION_OPENS "‹"
#define OPTION_CLOSES "›"

const Words english_words = {0};

static _Thread_local const Words *words_of_thread = &english_words;

const Words *message_words(void) {
    return words_of_thread;
}

const Words *message_words_use(const Words *words) {
    const Words *earlier = words_of_thread;
    words_of_thread = words;
    return earlier;
}

const char *words_text(const Words *words, const char *context, const char *english) {
    const char *own = words->translate ? words->translate((Sentence){context, english, NULL}, 1, words->data) : NULL;
    return own ? own : english;
}

const char *words_plural(const Words *words, const char *one, const char *many, long count) {
    const char *own = words->translate ? words->translate((Sentence){NULL, one, many}, count, words->data) : NULL;
    if (own)
        return own;
    return count == 1 ? one : many;
}

char *words_spell_options(const Words *words, const char *text) {
    GString *spelt = g_string_new("");
    for (const char *opening; words->option_spellings && (opening = strstr(text, OPTION_OPENS));) {
        const char *start = opening + strlen(OPTION_OPENS);
        const char *end = start + strspn(start, "abcdefghijklmnopqrstuvwxyz-");
        g_autofree char *name = g_strndup(start, (gsize)(end - start));
        const char *spelling = g_hash_table_lookup(words->option_spellings, name);
        if (spelling && g_str_has_prefix(end, OPTION_CLOSES)) {
            g_string_append(g_string_append_len(spelt, text, opening - text), spelling);
            text = end + strlen(OPTION_CLOSES);
        } else {
            g_string_append_len(spelt, text, end - text);
            text = end;
        }
    }
    return g_string_free(g_string_append(spelt, text), FALSE);
}
