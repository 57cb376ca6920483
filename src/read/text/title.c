#include "read/text/title.h"

#include "read/glossary.h"
#include "read/text/line_type.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define ORNAMENTS " \t#*=-_/[("
#define BETWEEN_WORDS " \t#*-_.,()]"

enum { LONGEST_NUMBER = 5 };

static const char *const solution_words[] = {"solution", "answer", "solved", NULL};
static const char *const other_words[] = {"puzzle", "sudoku", "grid", "problem", "game", "board",
                                          "the",    "to",     "for",  "of",      "is",   "key",
                                          "number", "nr",     "easy", "medium",  "hard", NULL};

static bool is_word(const char *text, size_t length, const char *word) {
    return length == strlen(word) && g_ascii_strncasecmp(text, word, length) == 0;
}

static bool is_among(const char *text, size_t length, const char *const *words) {
    for (; *words; words++)
        if (is_word(text, length, *words))
            return true;
    return false;
}

/* Of a run of letters, or of digits. */
static size_t word_length(const char *text) {
    return strspn(text, g_ascii_isdigit(*text) ? G_CSET_DIGITS : G_CSET_A_2_Z G_CSET_a_2_z);
}

/* False for a word that is no part of a title. `No` is one only before a number. */
static bool take_word(const char *word, size_t length, Title *title) {
    if (g_ascii_isdigit(*word)) {
        if (title->number || length > LONGEST_NUMBER)
            return false;
        title->number = (int)strtol(word, NULL, 10);
        return true;
    }
    if (is_among(word, length, solution_words)) {
        title->names_solution = true;
        return true;
    }
    const char *next = word + length + strspn(word + length, BETWEEN_WORDS);
    return is_among(word, length, other_words) || (is_word(word, length, "no") && g_ascii_isdigit(*next));
}

/* What may follow a title that has no number: nothing, or a colon, or a whole grid. */
static bool ends_title(const char *rest) {
    if (*rest == ':')
        return true;
    return !rest[strspn(rest, ORNAMENTS)] || strspn(rest, G_CSET_DIGITS) >= SHORTEST_PUZZLE_LINE;
}

/* Alone, such a word may be squares of a grid. */
static bool links_words(const char *word, size_t length) {
    g_autofree char *copy = g_strndup(word, length);
    return is_linking_word(copy);
}

bool title_read(const char *line, Title *title) {
    const char *start = line + strspn(line, ORNAMENTS);
    if (!g_ascii_isalpha(*start) && g_utf8_get_char(start) <= G_MAXINT8)
        return false;
    g_autofree char *english = in_english(start);
    const char *at = english;
    if (!g_ascii_isalpha(*at))
        return false;
    Title read = {0};
    for (size_t length;
         (length = word_length(at)) && (take_word(at, length, &read) || (at > english && links_words(at, length)));)
        at += length + strspn(at + length, BETWEEN_WORDS);
    if (!read.number && !(read.names_solution && ends_title(at)))
        return false;
    *title = read;
    return true;
}
