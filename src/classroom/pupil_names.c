#include "classroom/pupil_names.h"

#include "classroom/task_code.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_ACCENT = 0x300, /* the marks of other scripts are vowels and tones, and do tell names apart */
    LAST_ACCENT = 0x36f,
    SHORTEST_HINT = 3, /* in bytes */
};

typedef struct {
    guint pupil;
    const char *text;
    GStrv words;
    char *joined, *joined_last_first; /* as learning platforms write it: "adasample" and "sampleada" */
    GStrv id_words, account_words;    /* the account is the first part of the email */
    char *code;                       /* their own part of it, as a word */
    char *first_written;              /* the sorted words of the name that their workbook was given; or NULL */
} PupilName;

struct PupilNames {
    GArray *all; /* of PupilName */

    /* Release 1.0.0 gave out codes by place in the roster, so a class that was set again passed them on to others. */
    bool codes_may_pass_on;
};

/* In small letters, without accents. */
static GStrv words_of(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *decomposed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD);
    g_autoptr(GString) plain = g_string_new("");
    for (const char *at = decomposed; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character < FIRST_ACCENT || character > LAST_ACCENT)
            g_string_append_unichar(plain, character);
    }
    return g_str_tokenize_and_fold(plain->str, NULL, NULL);
}

static bool has_word(GStrv words, const char *word) {
    return g_strv_contains((const char *const *)words, word);
}

/* False if there are none to look for. */
static bool has_all_words(GStrv words, GStrv wanted) {
    for (char **word = wanted; *word; word++)
        if (!has_word(words, *word))
            return false;
    return *wanted != NULL;
}

/* None for a text that is NULL, or short enough to turn up by chance. */
static GStrv hint_words_of(const char *text) {
    return words_of(text && strlen(text) >= SHORTEST_HINT ? text : "");
}

/* Without what tells namesakes' files apart: "Ada 2.xlsx" and "Ada (K7F2M).xlsx". */
static char *name_in_file(const char *file) {
    g_auto(GStrv) parts = g_regex_split_simple("( [0-9]+| \\([0-9A-Z]+\\))?\\.xlsx$", file, 0, 0);
    return parts[0] ? pupil_names_sorted_words(parts[0]) : NULL;
}

static PupilName name_of(guint pupil, const Task *task) {
    PupilName name = {.pupil = pupil, .text = task->pupil, .words = words_of(task->pupil)};
    g_autofree char *account = task->email ? g_strndup(task->email, strcspn(task->email, "@")) : NULL;
    name.code = g_ascii_strdown(task->code, PUPIL_CODE_LENGTH);
    name.first_written = task->file ? name_in_file(task->file) : NULL;
    name.id_words = hint_words_of(task->id);
    name.account_words = hint_words_of(account);
    name.joined = g_strjoinv("", name.words);
    const char *last = *name.words ? name.words[g_strv_length(name.words) - 1] : "";
    name.joined_last_first = g_strdup_printf("%s%.*s", last, (int)(strlen(name.joined) - strlen(last)), name.joined);
    return name;
}

static void clear_name(void *data) {
    PupilName *name = data;
    g_strfreev(name->words);
    g_strfreev(name->id_words);
    g_strfreev(name->account_words);
    g_free(name->code);
    g_free(name->first_written);
    g_free(name->joined);
    g_free(name->joined_last_first);
}

PupilNames *pupil_names_new(const ClassKey *key) {
    PupilNames *names = g_new(PupilNames, 1);
    names->all = g_array_new(FALSE, FALSE, sizeof(PupilName));
    names->codes_may_pass_on = !key->settings->settings->len;
    g_array_set_clear_func(names->all, clear_name);
    for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first)) {
        PupilName name = name_of(first, class_key_task(key, first));
        g_array_append_val(names->all, name);
    }
    return names;
}

void pupil_names_free(PupilNames *names) {
    g_array_unref(names->all);
    g_free(names);
}

static const PupilName *name_at(const PupilNames *names, guint index) {
    return &g_array_index(names->all, PupilName, index);
}

static NameFit fit_of(const PupilName *name, const char *text, GStrv words) {
    if (g_str_equal(name->text, text))
        return NAME_IDENTICAL;
    bool has_whole_name = has_all_words(words, name->words);
    bool has_nothing_else = has_all_words(name->words, words);
    if (has_whole_name && has_nothing_else)
        return NAME_SAME_WORDS;
    return has_whole_name || has_nothing_else ? NAME_OVERLAPS : NAME_DIFFERS;
}

static const PupilName *name_of_pupil(const PupilNames *names, guint pupil) {
    const PupilName *name = name_at(names, 0);
    while (name->pupil != pupil)
        name++;
    return name;
}

bool pupil_names_has_namesake(const PupilNames *names, guint pupil) {
    const PupilName *own = name_of_pupil(names, pupil);
    for (guint i = 0; i < names->all->len; i++)
        if (name_at(names, i) != own && g_str_equal(name_at(names, i)->joined, own->joined) && *own->joined)
            return true;
    return false;
}

bool pupil_names_has_several_words(const PupilNames *names, guint pupil) {
    return g_strv_length(name_of_pupil(names, pupil)->words) > 1;
}

bool pupil_names_are_namesakes(const PupilNames *names, guint one, guint other) {
    const PupilName *name = name_of_pupil(names, other);
    return fit_of(name_of_pupil(names, one), name->text, name->words) >= NAME_SAME_WORDS;
}

/* "Roy, Tia" has the words of "Tia Roy". */
static GStrv words_from_given_name(const char *name) {
    const char *comma = strchr(name, ',');
    g_autofree char *turned = comma ? g_strdup_printf("%s %.*s", comma + 1, (int)(comma - name), name) : NULL;
    return words_of(turned ? turned : name);
}

bool pupil_names_share_given_name(const char *one, const char *other) {
    g_auto(GStrv) words = words_from_given_name(one);
    g_auto(GStrv) other_words = words_from_given_name(other);
    if (fit_of(&(PupilName){.text = one, .words = words}, other, other_words) != NAME_DIFFERS)
        return true;
    return *words && *other_words && g_str_equal(*words, *other_words) &&
           !g_str_equal(words[g_strv_length(words) - 1], other_words[g_strv_length(other_words) - 1]);
}

static bool is_former_name(const PupilNames *names, const PupilName *own, const char *text, GStrv words) {
    g_autofree char *sorted = pupil_names_sorted_words(text);
    bool was_written = g_strcmp0(own->first_written, sorted) == 0;
    if (names->codes_may_pass_on || !(was_written || pupil_names_share_given_name(own->text, text)))
        return false;
    for (guint i = 0; i < names->all->len; i++) {
        const PupilName *other = name_at(names, i);
        bool was_namesake = was_written && g_strcmp0(other->first_written, sorted) == 0;
        if (!was_namesake && fit_of(other, text, words) >= (was_written ? NAME_SAME_WORDS : NAME_OVERLAPS))
            return false;
    }
    return true;
}

NameFit pupil_names_fit(const PupilNames *names, guint pupil, const char *text) {
    const PupilName *own = name_of_pupil(names, pupil);
    g_auto(GStrv) words = words_of(text);
    NameFit fit = fit_of(own, text, words);
    for (guint i = 0; fit != NAME_IDENTICAL && i < names->all->len; i++) {
        const PupilName *other = name_at(names, i);
        if (fit_of(other, text, words) >= fit && !g_str_equal(other->text, own->text))
            fit = NAME_DIFFERS;
    }
    return fit == NAME_DIFFERS && is_former_name(names, own, text, words) ? NAME_FORMER : fit;
}

bool pupil_names_are_alike(const char *one, const char *other) {
    g_auto(GStrv) words = words_of(one);
    g_auto(GStrv) other_words = words_of(other);
    return fit_of(&(PupilName){.text = one, .words = words}, other, other_words) >= NAME_SAME_WORDS;
}

static int in_word_order(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char *pupil_names_sorted_words(const char *name) {
    g_auto(GStrv) words = words_of(name);
    qsort(words, g_strv_length(words), sizeof *words, in_word_order);
    return *words ? g_strjoinv(" ", words) : g_strdup(name);
}

GArray *pupils_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(guint));
}

bool pupils_have(const GArray *pupils, guint pupil) {
    for (guint i = 0; i < pupils->len; i++)
        if (pupils_at(pupils, i) == pupil)
            return true;
    return false;
}

GArray *pupil_names_spelt_by(const PupilNames *names, const char *text) {
    g_auto(GStrv) words = words_of(text);
    GArray *pupils = pupils_new();
    NameFit best = NAME_SAME_WORDS;
    for (guint i = 0; i < names->all->len; i++) {
        NameFit fit = fit_of(name_at(names, i), text, words);
        if (fit > best)
            g_array_set_size(pupils, 0);
        best = MAX(best, fit);
        if (fit == best)
            g_array_append_val(pupils, name_at(names, i)->pupil);
    }
    return pupils;
}

static bool is_among_words(const PupilName *name, GStrv words) {
    return has_all_words(words, name->words) || has_word(words, name->joined) ||
           has_word(words, name->joined_last_first);
}

/* "Ada Sample.xlsx" does not name Ada, if there is an Ada Sample too. */
static bool is_part_of_longer_name(const PupilNames *names, const PupilName *name, GStrv words) {
    for (guint i = 0; i < names->all->len; i++) {
        const PupilName *other = name_at(names, i);
        if (has_all_words(other->words, name->words) && !has_all_words(name->words, other->words) &&
            is_among_words(other, words))
            return true;
    }
    return false;
}

static bool is_identified_in(const PupilName *name, GStrv words) {
    return has_all_words(words, name->id_words) || has_all_words(words, name->account_words);
}

/* An account such as "sam.lee" only repeats the name. */
static int sureness_in(const PupilName *name, GStrv words) {
    if (has_word(words, name->code))
        return 2;
    return has_all_words(words, name->id_words) ||
           (has_all_words(words, name->account_words) && !has_all_words(name->words, name->account_words));
}

static bool means_namesake(const PupilNames *names, const PupilName *name, GStrv words) {
    for (guint i = 0; i < names->all->len; i++) {
        const PupilName *other = name_at(names, i);
        if (fit_of(other, name->text, name->words) >= NAME_SAME_WORDS &&
            sureness_in(other, words) > sureness_in(name, words))
            return true;
    }
    return false;
}

static bool is_named_in(const PupilNames *names, const PupilName *name, GStrv words) {
    return has_word(words, name->code) || (is_among_words(name, words) && !is_part_of_longer_name(names, name, words) &&
                                           !means_namesake(names, name, words));
}

static bool is_word_of_another(const PupilNames *names, const PupilName *name, const char *word) {
    for (guint i = 0; i < names->all->len; i++)
        if (name_at(names, i) != name && has_word(name_at(names, i)->words, word))
            return true;
    return false;
}

static bool is_hinted_in(const PupilNames *names, const PupilName *name, GStrv words) {
    for (char **word = name->words; *word; word++)
        if (strlen(*word) >= SHORTEST_HINT && has_word(words, *word) && !is_word_of_another(names, name, *word))
            return true;
    return is_identified_in(name, words) && !means_namesake(names, name, words);
}

typedef bool NameTest(const PupilNames *names, const PupilName *name, GStrv words);

static GArray *pupils_by_text(const PupilNames *names, const char *text, NameTest *passes) {
    g_auto(GStrv) words = words_of(text);
    GArray *pupils = pupils_new();
    for (guint i = 0; i < names->all->len; i++)
        if (passes(names, name_at(names, i), words))
            g_array_append_val(pupils, name_at(names, i)->pupil);
    return pupils;
}

GArray *pupil_names_in_text(const PupilNames *names, const char *text) {
    return pupils_by_text(names, text, is_named_in);
}

GArray *pupil_names_hinted_by_text(const PupilNames *names, const char *text) {
    return pupils_by_text(names, text, is_hinted_in);
}
