#include "classroom/roster/label.h"

#include "classroom/roster/words.h"

#include <string.h>

enum { FEWEST_SENTENCE_WORDS = 3 /* in lower case */, YEAR_DIGITS = 4, SHORTEST_TOTAL_ENDING = 10 };

/* All that a number, a date or a dash in place of a name is made of. */
#define SIGNS_OF_NUMBERS "0123456789 .,/:%+-–—…()#?*_"

/* How many of a text's words are of each sort. A firm word is one that nobody is called. */
typedef struct {
    int words, unknown, name_likes, numbers, years, initials;
    int pupils, firm_pupils, adults, firm_adults, tests, firm_tests;
    int groups, titles, firm_titles, totals, figures, firm_figures;
} WordTally;

/* German and Dutch run words together, as in "Kursdurchschnitt". */
static bool ends_in_total(const char *word) {
    for (const char *ending = word; strlen(ending) >= SHORTEST_TOTAL_ENDING; ending++)
        if (roster_word_is(ending, WORD_TOTAL))
            return true;
    return roster_word_is(word, WORD_TOTAL);
}

static void tally_word(const char *word, bool is_alone, WordTally *tally) {
    bool is_firm = !roster_word_is(word, WORD_NAME_TOO) && (is_alone || !roster_word_is(word, WORD_SURNAME_TOO));
    bool is_number = g_ascii_isdigit(*word) || roster_word_is(word, WORD_COUNTING);
    bool is_initial = !is_number && !word[1];
    bool is_pupil = roster_word_is(word, WORD_PUPIL);
    bool is_adult = roster_word_is(word, WORD_STAFF) || roster_word_is(word, WORD_FAMILY);
    bool is_test = roster_word_is(word, WORD_TEST);
    bool is_group = roster_word_is(word, WORD_GROUP);
    bool is_title = roster_word_is(word, WORD_TITLE);
    bool is_total = ends_in_total(word);
    bool is_figure = roster_word_is(word, WORD_FIGURE);
    tally->words++;
    tally->name_likes += !is_firm;
    tally->numbers += is_number;
    tally->years += strlen(word) == YEAR_DIGITS && (g_str_has_prefix(word, "20") || g_str_has_prefix(word, "19"));
    tally->initials += is_initial;
    tally->pupils += is_pupil;
    tally->firm_pupils += is_pupil && is_firm;
    tally->adults += is_adult;
    tally->firm_adults += is_adult && is_firm;
    tally->tests += is_test;
    tally->firm_tests += is_test && is_firm;
    tally->groups += is_group;
    tally->titles += is_title;
    tally->firm_titles += is_title && is_firm;
    tally->totals += is_total;
    tally->figures += is_figure;
    tally->firm_figures += is_figure && is_firm;
    tally->unknown += !(is_number || is_initial || is_pupil || is_adult || is_test || is_group || is_title ||
                        is_total || is_figure || roster_word_is(word, WORD_FILLER));
}

static WordTally tally_of(const char *text) {
    WordTally tally = {0};
    g_auto(GStrv) words = roster_words_of(text);
    for (char **word = words; *word; word++)
        tally_word(*word, !words[1], &tally);
    return tally;
}

bool roster_is_error_value(const char *text) {
    if (!text)
        return false;
    if (*text == '#')
        return !strpbrk(text, " abcdefghijklmnopqrstuvwxyz") && !g_ascii_isdigit(text[1]);
    if (g_str_has_prefix(text, "Err:") || !g_ascii_strcasecmp(text, "n/a") || g_str_equal(text, "NaN"))
        return true;
    /* "Null" and "True" are surnames, but programs write them in one letter case. */
    bool is_capitalised = g_ascii_isupper(text[0]) && g_ascii_islower(text[1]);
    return roster_text_is(text, WORD_PLACEHOLDER) && !(is_capitalised && roster_text_is(text, WORD_NAME_TOO));
}

/* As "/Staff children/Students" has. */
static bool has_folder_of_pupils(const char *path) {
    g_auto(GStrv) folders = g_strsplit(path, "/", LONGEST_NAME);
    for (char **folder = folders; *path == '/' && *folder; folder++)
        if (roster_text_is(*folder, WORD_PUPIL))
            return true;
    return false;
}

Role roster_role_of(const char *text) {
    if (!text || roster_is_email(text))
        return ROLE_UNKNOWN;
    g_auto(GStrv) words = roster_words_of(text);
    int adults = roster_words_count(words, WORD_STAFF) + roster_words_count(words, WORD_FAMILY);
    bool says_pupil = roster_words_count(words, WORD_PUPIL);
    if (!adults || has_folder_of_pupils(text))
        return says_pupil ? ROLE_PUPIL : ROLE_UNKNOWN;
    if (roster_words_count(words, WORD_HELPER))
        return ROLE_UNKNOWN;
    if (adults > roster_words_count(words, WORD_JOB))
        return ROLE_ADULT;
    return says_pupil ? ROLE_UNKNOWN : ROLE_JOB;
}

static bool names_adult(const char *text) {
    WordTally tally = tally_of(text);
    return tally.adults && !tally.unknown;
}

/* Of "Teacher: Helen Hill", "Room: 12" or "Owls:". LABEL_NAME if what precedes the colon says nothing. */
static Label label_before_colon(const char *text, const char *colon) {
    g_autofree char *start = g_strndup(text, (gsize)(colon - text));
    if (names_adult(start))
        return colon[1] ? LABEL_ADULT : LABEL_ADULTS;
    WordTally tally = tally_of(start);
    if (tally.totals || tally.firm_figures || (tally.figures && !tally.unknown))
        return LABEL_SUMMARY;
    return tally.groups || tally.titles || !colon[1] ? LABEL_TITLE : LABEL_NAME;
}

/* Of "Helen Hill (teacher)" or "Ada - left". LABEL_NAME if nothing of the sort follows. */
static Label label_after_name(const char *text) {
    const char *note = strpbrk(text, "([");
    if (!note)
        note = strstr(text, " - ");
    if (!note)
        return LABEL_NAME;
    if (roster_text_is(note, WORD_GONE))
        return LABEL_GONE;
    if (!names_adult(note))
        return LABEL_NAME;
    return roster_role_of(note) == ROLE_ADULT ? LABEL_ADULT : LABEL_NAME_OR_ADULT;
}

/* In "Herr, Max" it is a surname. */
static bool has_honorific(const char *text) {
    const char *space = strchr(text, ' ');
    return space && space[-1] != ',' && roster_begins_with(text, WORD_HONORIFIC);
}

/* How many words of a text that begins in upper case are in lower case, and of a kind; WORD_UNKNOWN is any. */
static int count_in_lower_case(const char *text, WordKind kind) {
    if (roster_begins_in_lower_case(text))
        return 0;
    g_auto(GStrv) parts = g_strsplit(text, " ", LONGEST_NAME);
    int count = 0;
    for (char **part = parts; *part; part++)
        if (roster_begins_in_lower_case(*part))
            count += kind == WORD_UNKNOWN || roster_text_is(*part, kind);
    return count;
}

static bool is_sentence(const char *text) {
    return strchr(".!?", text[strlen(text) - 1]) &&
           count_in_lower_case(text, WORD_UNKNOWN) - count_in_lower_case(text, WORD_FILLER) >= FEWEST_SENTENCE_WORDS;
}

static Label label_of_known_words(const char *text, const WordTally *tally) {
    if (tally->tests && (tally->pupils || tally->firm_tests == tally->words) && !tally->numbers && !tally->initials)
        return LABEL_TEST;
    bool is_phrase =
        tally->groups || tally->firm_pupils || (!tally->initials && count_in_lower_case(text, WORD_UNKNOWN));
    if (tally->totals || tally->firm_figures || (tally->figures && is_phrase && !tally->initials) ||
        (tally->pupils && g_ascii_isdigit(*text)))
        return LABEL_SUMMARY;
    if (tally->adults && roster_begins_with(text, WORD_ADULTS))
        return LABEL_ADULTS;
    if (tally->firm_adults)
        return LABEL_ADULT;
    if (tally->groups || (tally->titles && (tally->numbers || is_phrase)))
        return LABEL_TITLE;
    if (tally->firm_titles)
        return tally->name_likes ? LABEL_NAME_OR_TITLE : LABEL_TITLE;
    return tally->figures && !tally->initials ? LABEL_NAME_OR_SUMMARY : LABEL_NAME;
}

static Label label_of_other_words(const char *text, const WordTally *tally) {
    if (roster_begins_with(text, WORD_TOTAL))
        return LABEL_SUMMARY;
    if (tally->totals)
        return LABEL_NAME_OR_SUMMARY;
    if (tally->groups || (tally->titles && tally->numbers) || count_in_lower_case(text, WORD_TITLE))
        return LABEL_TITLE;
    if (has_honorific(text))
        return LABEL_HONORIFIC;
    if (is_sentence(text))
        return LABEL_SENTENCE;
    bool may_be_title = tally->firm_titles || tally->years || g_str_has_suffix(text, "'s") ||
                        (tally->firm_adults && roster_begins_with(text, WORD_STAFF));
    return may_be_title ? LABEL_NAME_OR_TITLE : LABEL_NAME;
}

static Label label_by_form(const char *text) {
    if (roster_is_error_value(text))
        return LABEL_ERROR;
    if (!text[strspn(text, SIGNS_OF_NUMBERS)] || (g_ascii_isdigit(*text) && !strchr(text, ' ')))
        return LABEL_NUMBER;
    if (*text == '#' && !g_ascii_isdigit(text[1]))
        return roster_begins_with(text, WORD_ADULTS) ? LABEL_ADULTS : LABEL_TITLE;
    const char *colon = strchr(text, ':');
    const char *bracket = strpbrk(text, "([");
    return colon && (!bracket || colon < bracket) ? label_before_colon(text, colon) : label_after_name(text);
}

/* Of the first so many bytes. */
static Label label_by_words(const char *text, size_t length) {
    g_autofree char *start = g_strchomp(g_strndup(text, length));
    WordTally tally = tally_of(start);
    return tally.unknown ? label_of_other_words(start, &tally) : label_of_known_words(start, &tally);
}

Label roster_label_of(const char *text) {
    Label label = label_by_form(text);
    if (label != LABEL_NAME || roster_is_email(text))
        return label;
    /* "Ada (group 2)" is still Ada, and "Ada - group 2" may be. */
    size_t before_bracket = strcspn(text, "([");
    label = label_by_words(text, before_bracket ? before_bracket : strlen(text));
    const char *dash = strstr(text, " - ");
    size_t before_note = dash ? (size_t)(dash - text) : strcspn(text, ",;");
    bool may_be_noted_name = label == LABEL_TITLE && before_note && label_by_words(text, before_note) == LABEL_NAME;
    return may_be_noted_name ? LABEL_NAME_OR_TITLE : label;
}
