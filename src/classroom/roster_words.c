#include "classroom/roster_words.h"

#include <glib.h>

enum { LAST_ASCII = 0x7f };

#define WORD_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A copy in lower case, without ASCII spaces and punctuation. */
static char *bare_word(const char *text) {
    GString *word = g_string_new("");
    for (; *text; text++)
        if (g_ascii_isalnum(*text) || (guchar)*text > LAST_ASCII)
            g_string_append_c(word, g_ascii_tolower(*text));
    return g_string_free(word, FALSE);
}

static bool is_one_of(const char *text, const char *const *words) {
    g_autofree char *word = bare_word(text);
    return g_strv_contains(words, word);
}

RosterHeading roster_heading_of(const char *text) {
    const char *const *const headings[ROSTER_HEADINGS] = {
        [ROSTER_HEADING_NAME] = WORD_LIST("name", "names", "fullname", "studentname", "pupilname", "learnername",
                                          "childname", "childsname", "pupilsname", "studentsname"),
        [ROSTER_HEADING_PERSON] = WORD_LIST("pupil", "pupils", "student", "students", "learner", "child"),
        [ROSTER_HEADING_FIRST_NAME] =
            WORD_LIST("first", "firstname", "firstnames", "givenname", "forename", "forenames", "studentfirstname"),
        [ROSTER_HEADING_LAST_NAME] = WORD_LIST("last", "lastname", "surname", "familyname", "studentlastname"),
        [ROSTER_HEADING_LEVEL] = WORD_LIST("level", "difficulty", "puzzlelevel", "sudokulevel"),
    };
    g_autofree char *word = bare_word(text);
    for (RosterHeading heading = ROSTER_HEADING_NAME; heading < ROSTER_HEADINGS; heading++)
        if (g_strv_contains(headings[heading], word))
            return heading;
    return ROSTER_HEADING_UNKNOWN;
}

bool roster_heading_may_be_surname(const char *text) {
    return is_one_of(text, WORD_LIST("child", "first", "last"));
}

bool roster_reads_like_title(const char *text) {
    if (g_str_has_prefix(text, "#") || g_str_has_suffix(text, ":"))
        return true;
    const char *const *title_words =
        WORD_LIST("class", "roster", "register", "list", "year", "grade", "period", "group", "week", "room", "term",
                  "pupils", "students", "exported", "report");
    g_auto(GStrv) words = g_strsplit(text, " ", 0);
    for (char **word = words; *word; word++)
        if (is_one_of(*word, title_words))
            return true;
    return false;
}

Level roster_level_of(const char *text) {
    if (!text)
        return LEVEL_ANY;
    for (Level level = LEVEL_BEGINNER; level < LEVEL_EXTREME; level++)
        if (g_ascii_strcasecmp(text, level_names[level]) == 0)
            return level;
    return LEVEL_ANY;
}
