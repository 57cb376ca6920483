#include "read/level_words.h"

#include "read/glossary.h"
#include "read/plain_typing.h"

#include <glib.h>
#include <string.h>

#define LETTERS G_CSET_A_2_Z G_CSET_a_2_z

enum { MOST_WORDS_FOR_LEVEL = 7, SHORTEST_WORD = 4 };

static const char *const level_words[LEVEL_COUNT][MOST_WORDS_FOR_LEVEL + 1] = {
    [LEVEL_BEGINNER] = {"beginner", "beginners", "novice", "starter"},
    [LEVEL_EASY] = {"easy", "simple", "gentle", "mild"},
    [LEVEL_MEDIUM] = {"medium", "moderate", "intermediate"},
    [LEVEL_HARD] = {"hard", "difficult", "tough", "challenging", "advanced"},
    [LEVEL_EXPERT] = {"expert", "fiendish", "evil", "diabolical"},
    [LEVEL_EXTREME] = {"extreme"},
};

/* Arabic puts its word for "very" last. */
#define STRENGTHENING_AFTER " indeed"

/* These make an easy level easier, and a hard one harder. */
static const char *const strengthening_words[] = {"very", "super", "extra", "extremely", NULL};

static bool is_among(const char *word, size_t length, const char *const *words) {
    for (; length >= SHORTEST_WORD && *words; words++)
        if (g_ascii_strncasecmp(word, *words, length) == 0 && !(*words)[length])
            return true;
    return false;
}

static Level strengthened(Level level) {
    if (level == LEVEL_EASY)
        return LEVEL_BEGINNER;
    return level == LEVEL_HARD ? LEVEL_EXPERT : level;
}

/* Takes English. Returns where the words for the level end, or NULL. */
static const char *read_level(const char *text, PrintedLabel *label) {
    bool is_strengthened = false;
    for (size_t length; (text = strpbrk(text, LETTERS)); text += length) {
        length = strspn(text, LETTERS);
        for (Level level = 0; level < LEVEL_COUNT; level++) {
            if (!is_among(text, length, level_words[level]))
                continue;
            const char *end = text + length;
            bool is_followed = g_str_has_prefix(end, STRENGTHENING_AFTER);
            label->has_level = true;
            label->level = is_strengthened || is_followed ? strengthened(level) : level;
            return is_followed ? end + strlen(STRENGTHENING_AFTER) : end;
        }
        is_strengthened = is_among(text, length, strengthening_words);
    }
    return NULL;
}

void level_words_read(const char *text, PrintedLabel *label) {
    g_autofree char *english = in_english(text);
    read_level(english, label);
}

char *text_after_level(const char *text) {
    g_autofree char *english = in_english(text);
    return g_strdup(read_level(english, &(PrintedLabel){0}));
}

void level_titles_read(const char *text, const char *const titles[LEVEL_COUNT], PrintedLabel *label) {
    size_t longest = 0;
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        g_autofree char *title = plain_typing(titles[level] ? titles[level] : "");
        if (strlen(title) <= longest || !strstr(text, title))
            continue;
        longest = strlen(title);
        label->has_level = true;
        label->level = level;
    }
}
