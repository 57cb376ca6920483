/* Small languages for tests. */
#pragma once

#include "base/words.h"

#include <stdbool.h>
#include <string.h>

enum { PLURAL_FORMS = 3 };

/* A list of these ends with an empty one. An entry without a plural has its first form alone. */
typedef struct {
    const char *context, *english;
    const char *forms[PLURAL_FORMS];
} Translation;

/* As in Polish: one; 2 to 4, 22 to 24 and so on; and the rest. */
static inline int plural_form(long count) {
    if (count == 1)
        return 0;
    bool is_teen = count % 100 / 10 == 1;
    return count % 10 >= 2 && count % 10 <= 4 && !is_teen ? 1 : 2;
}

static inline const char *translate_from_list(Sentence sentence, long count, void *list) {
    for (const Translation *entry = list; entry->english; entry++)
        if (g_strcmp0(entry->context, sentence.context) == 0 && g_str_equal(entry->english, sentence.english))
            return entry->forms[sentence.plural ? plural_form(count) : 0];
    return NULL;
}

static inline Words language_of(const Translation *list) {
    return (Words){.translate = translate_from_list, .data = (void *)list};
}

/* Keeps the placeholders of any sentence, and writes 字 for every other letter or mark. It has no spaces. */
static inline const char *translate_to_ideographs(Sentence sentence, long count, void *data) {
    g_autoptr(GString) text = g_string_new("");
    const char *rest = sentence.english;
    while (*rest) {
        size_t placeholder = *rest == '%' ? strcspn(rest, "sd") + 1 : 0;
        if (placeholder)
            g_string_append_len(text, rest, (gssize)placeholder);
        else if (*rest != ' ')
            g_string_append(text, "字");
        rest = placeholder ? rest + placeholder : g_utf8_next_char(rest);
    }
    return g_intern_string(text->str);
}

static const Words ideographs = {.translate = translate_to_ideographs};
