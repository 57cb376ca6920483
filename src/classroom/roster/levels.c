#include "classroom/roster/levels.h"

#include "classroom/roster/words.h"

#include <string.h>

enum { SHORTEST_ABBREVIATION = 3, LONG_WORD = 8 };

static const WordKind level_words[] = {[LEVEL_BEGINNER] = WORD_BEGINNER,
                                       [LEVEL_EASY] = WORD_EASY,
                                       [LEVEL_MEDIUM] = WORD_MEDIUM,
                                       [LEVEL_HARD] = WORD_HARD,
                                       [LEVEL_EXPERT] = WORD_EXPERT};

static Level level_of_key(const char *key) {
    for (Level level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++)
        if (roster_word_is(key, level_words[level]))
            return level;
    return LEVEL_ANY;
}

Level roster_level_of(const char *text) {
    if (!text || !roster_has_letter(text))
        return LEVEL_ANY;
    g_autofree char *key = roster_key_of(text);
    return level_of_key(key);
}

/* Whether `typed` is the word cut short, or differs in one place past the first letter: in a long word, by two. */
static bool is_one_slip_from(const char *typed, const char *word, size_t length) {
    size_t start = 0;
    while (start < length && typed[start] == word[start])
        start++;
    size_t typed_end = strlen(typed);
    size_t end = length;
    while (typed_end > start && end > start && typed[typed_end - 1] == word[end - 1]) {
        typed_end--;
        end--;
    }
    bool is_swapped =
        end == start + 2 && typed_end == end && typed[start] == word[start + 1] && typed[start + 1] == word[start];
    bool is_cut_short = start >= SHORTEST_ABBREVIATION && !typed[start];
    size_t most_letters = length >= LONG_WORD ? 2 : 1;
    return start && (is_swapped || is_cut_short || MAX(typed_end, end) - start <= most_letters);
}

static bool is_near_one_of(const char *typed, const char *list) {
    while (list && *list) {
        size_t length = strcspn(list, " ");
        if (is_one_slip_from(typed, list, length))
            return true;
        list += length + strspn(list + length, " ");
    }
    return false;
}

/* In other scripts a byte is no letter, and a word is too short for one slip to leave it known. */
static Level level_near(const char *key) {
    if (!g_str_is_ascii(key))
        return LEVEL_ANY;
    for (const Vocabulary *const *language = roster_vocabularies; *language; language++)
        for (Level level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++)
            if (is_near_one_of(key, (*language)->words[level_words[level]]))
                return level;
    return LEVEL_ANY;
}

TypedLevel roster_typed_level(const char *text) {
    if (!text || !roster_has_letter(text))
        return (TypedLevel){.level = LEVEL_ANY};
    g_autofree char *key = roster_key_of(text);
    Level exact = level_of_key(key);
    TypedLevel typed = {.level = exact == LEVEL_ANY ? level_near(key) : exact};
    if (typed.level == LEVEL_ANY)
        return typed;
    typed.is_misspelt = exact == LEVEL_ANY;
    typed.is_english = is_near_one_of(key, roster_vocabularies[0]->words[level_words[typed.level]]);
    typed.may_be_name = !roster_begins_in_lower_case(text) && (typed.is_misspelt || roster_word_is(key, WORD_NAME_TOO));
    return typed;
}
