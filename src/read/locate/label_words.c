#include "read/locate/label_words.h"

#include "read/glossary.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* A question mark is what in_english() leaves of a sign. */
#define SEPARATORS " #.:-_'?"

/* These take any ending. */
static const char *const answer_stems[] = {"answer", "solution", NULL};
static const char *const puzzle_words[] = {"puzzle", "sudoku", NULL};
static const char *const number_words[] = {"", "n", "no", "nr", "num", "number", NULL};

/* Where the first word for an answer begins; or NULL. */
static const char *find_answer_word(const char *text) {
    const char *first = NULL;
    for (const char *const *stem = answer_stems; *stem; stem++) {
        const char *found = strstr(text, *stem);
        if (found && (!first || found < first))
            first = found;
    }
    return first;
}

static bool is_number_word(const char *word) {
    return g_strv_contains(number_words, word);
}

/* All that may come before the number in a plain label, as in "Answer to puzzle no. 12". */
static bool is_plain_word(const char *word) {
    return is_number_word(word) || find_answer_word(word) == word || g_strv_contains(puzzle_words, word) ||
           is_linking_word(word);
}

static bool are_all(GStrv words, bool (*test)(const char *word)) {
    for (; *words; words++)
        if (!test(*words))
            return false;
    return true;
}

/* A text in English, cut at its first number. */
typedef struct {
    const char *text;
    GStrv words;      /* before the number */
    const char *rest; /* after it */
} Wording;

/* Chinese and Japanese put what is counted after its number. */
static bool is_followed_by(const Wording *wording, const char *word) {
    const char *next = wording->rest + strspn(wording->rest, " ");
    return g_str_has_prefix(next, word) && !g_ascii_isalpha(next[strlen(word)]);
}

/* "Puzzle 3 solution" is an answer, and "Puzzle 3 (answer on page 9)" is not. */
static LabelType type_by_words(const Wording *wording) {
    bool is_numbered_puzzle = wording->words[0] && g_strv_contains(puzzle_words, wording->words[0]) &&
                              are_all(wording->words, is_plain_word) && !g_ascii_isalpha(*wording->rest);
    bool is_counted_puzzle =
        wording->words[0] && are_all(wording->words, is_number_word) && is_followed_by(wording, "sudoku");
    bool names_puzzle = is_numbered_puzzle || is_counted_puzzle || g_str_has_prefix(wording->text, "puzzle");
    bool points_to_answer = find_answer_word(wording->rest) && strpbrk(wording->rest, G_CSET_DIGITS);
    if (find_answer_word(wording->text) && !points_to_answer)
        return LABEL_ANSWER;
    return names_puzzle ? LABEL_PUZZLE : LABEL_NONE;
}

/* "No. 12", "#12", "12" or "12. Easy", but not "25 givens" or a date. */
static bool is_mere_number(const Wording *wording) {
    const char *rest = wording->rest;
    if (!are_all(wording->words, is_number_word) || strpbrk(rest, G_CSET_DIGITS) || g_ascii_isalpha(*rest))
        return false;
    return wording->words[0] || !*rest || *rest == '.' || *rest == ')';
}

GridLabel label_in(const char *text, LabelType by_marker) {
    g_autofree char *whole = in_english(text);
    const char *digits = strpbrk(whole, G_CSET_DIGITS);
    if (!digits)
        return NO_GRID_LABEL;
    g_autofree char *before = g_strndup(whole, (gsize)(digits - whole));
    g_auto(GStrv) words = g_strsplit_set(before, SEPARATORS, -1);
    char *rest;
    GridLabel label = {by_marker, strtol(digits, &rest, 10), by_marker != LABEL_NONE};
    Wording wording = {whole, words, rest};
    label.is_plain |= are_all(words, is_plain_word) && !is_followed_by(&wording, "page");
    /* A user may add an answer of their own to any sheet. */
    if (find_answer_word(whole) == whole)
        label.type = LABEL_ANSWER;
    else if (by_marker == LABEL_NONE)
        label.type = type_by_words(&wording);
    if (label.type == LABEL_ANSWER)
        return label;
    return label.number && (label.type == LABEL_PUZZLE || is_mere_number(&wording)) ? label : NO_GRID_LABEL;
}

bool text_names_answers(const char *text) {
    g_autofree char *whole = in_english(text);
    return find_answer_word(whole) != NULL;
}
