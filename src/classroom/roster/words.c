#include "classroom/roster/words.h"

#include <stdlib.h>
#include <string.h>

enum { ARABIC_TATWEEL = 0x640, KANA_VOICED = 0x3099, KANA_SEMI_VOICED = 0x309a };

static char *folded(const char *text) {
    const char *end = text;
    for (int i = 0; i < LONGEST_NAME && *end; i++)
        end = g_utf8_next_char(end);
    g_autofree char *decomposed = g_utf8_normalize(text, end - text, G_NORMALIZE_NFKD);
    return g_utf8_casefold(decomposed, -1);
}

/* The marks on kana make other letters of them, as accents do not. */
static void voice_last_kana(GString *words, gunichar mark) {
    const char *last = g_utf8_find_prev_char(words->str, words->str + words->len);
    gunichar voiced;
    if (!last || !g_unichar_compose(g_utf8_get_char(last), mark, &voiced))
        return;
    g_string_truncate(words, (gsize)(last - words->str));
    g_string_append_unichar(words, voiced);
}

GStrv roster_words_of(const char *text) {
    g_autofree char *plain = folded(text);
    g_autoptr(GString) words = g_string_new("");
    for (const char *at = plain; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == ARABIC_TATWEEL)
            continue;
        if (character == KANA_VOICED || character == KANA_SEMI_VOICED)
            voice_last_kana(words, character);
        else if (g_unichar_isalnum(character))
            g_string_append_unichar(words, character);
        else if (!g_unichar_ismark(character) && words->len && words->str[words->len - 1] != ' ')
            g_string_append_c(words, ' ');
    }
    return g_strsplit(g_strchomp(words->str), " ", 0);
}

char *roster_key_of(const char *text) {
    g_auto(GStrv) words = roster_words_of(text);
    return g_strjoinv("", words);
}

char *roster_before_brackets(const char *text) {
    g_autofree char *start = g_strndup(text, strcspn(text, "(["));
    char *wide = strstr(start, "（");
    if (wide)
        *wide = '\0';
    return g_strchomp(g_steal_pointer(&start));
}

char *roster_heading_key(const char *heading) {
    g_autofree char *start = roster_before_brackets(heading);
    return roster_key_of(start);
}

static int compare_words(const void *a, const void *b) {
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

char *roster_sorted_words_of(const char *text) {
    g_auto(GStrv) words = roster_words_of(text);
    qsort((void *)words, g_strv_length(words), sizeof *words, compare_words);
    return *words ? g_strjoinv(" ", words) : g_strdup(text);
}

bool roster_word_is_listed(const char *word, const char *list) {
    size_t length = strlen(word);
    for (const char *at = list; (at = strstr(at, word)); at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

bool roster_word_is(const char *word, WordKind kind) {
    for (const Vocabulary *const *language = roster_vocabularies; *word && *language; language++)
        if ((*language)->words[kind] && roster_word_is_listed(word, (*language)->words[kind]))
            return true;
    return false;
}

int roster_words_count(char *const *words, WordKind kind) {
    int count = 0;
    for (; *words; words++)
        count += roster_word_is(*words, kind);
    return count;
}

bool roster_text_is(const char *text, WordKind kind) {
    if (!text)
        return false;
    g_autofree char *key = roster_key_of(text);
    return roster_word_is(key, kind);
}

bool roster_begins_with(const char *text, WordKind kind) {
    g_auto(GStrv) words = roster_words_of(text);
    return *words && roster_word_is(*words, kind);
}

bool roster_has_letter(const char *text) {
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_isalpha(g_utf8_get_char(text)))
            return true;
    return false;
}

bool roster_has_digit(const char *text) {
    return strpbrk(text, "0123456789") != NULL;
}

bool roster_begins_in_lower_case(const char *text) {
    return g_unichar_islower(g_utf8_get_char(text));
}

bool roster_is_email(const char *text) {
    return text && *text != '@' && strchr(text, '@') && !strchr(text, ' ');
}
