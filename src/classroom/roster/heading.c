#include "classroom/roster/heading.h"

#include <string.h>

/* In bytes. Longer texts are not looked up. */
enum { LONGEST_HEADING = 100, SHORTEST_PUPIL_WORD = 3 };

static WordKind kind_of_key(const char *key, WordKind last) {
    for (WordKind kind = HEADING_FULL_NAME; kind <= last; kind++)
        if (roster_word_is(key, kind))
            return kind;
    return WORD_UNKNOWN;
}

/* "Schülername" and "studentId" have the word for a pupil run into them. */
static WordKind kind_of_compound(const char *key) {
    for (size_t length = SHORTEST_PUPIL_WORD; length < strlen(key); length++) {
        g_autofree char *start = g_strndup(key, length);
        WordKind kind = roster_word_is(start, WORD_PUPIL) ? kind_of_key(key + length, HEADING_EMAIL) : WORD_UNKNOWN;
        if (kind != WORD_UNKNOWN)
            return kind;
    }
    return WORD_UNKNOWN;
}

static char *key_without_pupil_and_fillers(char *const *words) {
    GString *key = g_string_new("");
    for (char *const *word = words; *word; word++) {
        bool is_e_of_email = g_str_equal(*word, "e") && word[1] && g_str_has_prefix(word[1], "mail");
        if (is_e_of_email || !(roster_word_is(*word, WORD_FILLER) || roster_word_is(*word, WORD_PUPIL)))
            g_string_append(key, *word);
    }
    return g_string_free(key, FALSE);
}

/* "Pupil A", "A Child" and "Group A" are no headings, where "Alumno/a" is one. */
static bool has_initial(const char *text) {
    g_auto(GStrv) parts = g_strsplit(text, " ", 0);
    for (char **part = parts; *part; part++) {
        g_autofree char *key = roster_key_of(*part);
        if (strlen(key) == 1 && (part == parts || !part[1]))
            return true;
    }
    return false;
}

static WordKind kind_of_words(const char *text, char *const *words, bool *is_pupils) {
    if (roster_words_count(words, WORD_STAFF))
        return WORD_STAFF;
    if (roster_words_count(words, WORD_FAMILY))
        return WORD_FAMILY;
    g_autofree char *key = key_without_pupil_and_fillers(words);
    if (*is_pupils && !*key && strchr(text, '#'))
        return HEADING_NUMBER;
    if (*is_pupils && strlen(key) <= 1 && has_initial(text))
        return WORD_UNKNOWN;
    if (!*key)
        return *is_pupils ? WORD_PUPIL : WORD_UNKNOWN;
    WordKind kind = kind_of_key(key, HEADING_OTHER);
    if (kind != WORD_UNKNOWN)
        return kind == HEADING_OTHER && has_initial(text) ? WORD_UNKNOWN : kind;
    kind = kind_of_compound(key);
    *is_pupils |= kind != WORD_UNKNOWN;
    return kind;
}

static Heading heading_of_whole(const char *text) {
    g_auto(GStrv) words = roster_words_of(text);
    Heading heading = {.is_pupils = roster_words_count(words, WORD_PUPIL)};
    heading.kind = kind_of_words(text, words, &heading.is_pupils);
    if (heading.kind == HEADING_NUMBER && heading.is_pupils)
        heading.kind = HEADING_SCHOOL_ID;
    int fillers = roster_words_count(words, WORD_FILLER);
    int unmistakable = (int)g_strv_length(words) - roster_words_count(words, WORD_NAME_TOO) - fillers;
    heading.may_be_name = unmistakable <= 0 && heading.kind != HEADING_FULL_NAME && !strpbrk(text, "/*:");
    /* "Di Last" is a name and nothing else. */
    return heading.may_be_name && fillers && strchr(text, ' ') ? (Heading){0} : heading;
}

Heading roster_heading_of(const char *text) {
    if (!text || strlen(text) > LONGEST_HEADING || !roster_has_letter(text) || roster_is_email(text))
        return (Heading){0};
    Heading heading = heading_of_whole(text);
    if (heading.kind != WORD_UNKNOWN)
        return heading;
    g_autofree char *start = roster_before_brackets(text);
    return g_str_equal(start, text) ? heading : heading_of_whole(start);
}
