#include "classroom/pupil_names.h"

#include "base/platform.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_ACCENT = 0x300, /* the marks of other scripts are vowels and tones, and do tell names apart */
    LAST_ACCENT = 0x36f,
    PATH_PARTS = 4,    /* Teams puts a file three folders below the pupil's */
    SHORTEST_HINT = 3, /* in bytes */
};

typedef struct {
    guint pupil;
    const char *text;
    GStrv words;
    char *joined, *joined_last_first; /* as learning platforms write it: "adasample" and "sampleada" */
    GStrv id_words, account_words;    /* the account is the first part of the email */
} PupilName;

struct PupilNames {
    GArray *all; /* of PupilName */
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

static PupilName name_of(guint pupil, const Task *task) {
    PupilName name = {.pupil = pupil, .text = task->pupil, .words = words_of(task->pupil)};
    g_autofree char *account = task->email ? g_strndup(task->email, strcspn(task->email, "@")) : NULL;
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
    g_free(name->joined);
    g_free(name->joined_last_first);
}

PupilNames *pupil_names_new(const ClassKey *key) {
    PupilNames *names = g_new(PupilNames, 1);
    names->all = g_array_new(FALSE, FALSE, sizeof(PupilName));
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

NameFit pupil_names_fit(const PupilNames *names, guint pupil, const char *text) {
    const PupilName *own = name_of_pupil(names, pupil);
    g_auto(GStrv) words = words_of(text);
    NameFit fit = fit_of(own, text, words);
    for (guint i = 0; fit != NAME_IDENTICAL && i < names->all->len; i++) {
        const PupilName *other = name_at(names, i);
        if (fit_of(other, text, words) >= fit && !g_str_equal(other->text, own->text))
            return NAME_DIFFERS;
    }
    return fit;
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

static GArray *pupils_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(guint));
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

/* An array of GStrv, from the file's name outwards. The home folder has the teacher's name, and is left out. */
static GPtrArray *words_of_path(const char *path) {
    g_auto(GStrv) parts = platform_names_in_path(path);
    GPtrArray *words = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (guint left = g_strv_length(parts); left > 0 && words->len < PATH_PARTS; left--)
        g_ptr_array_add(words, words_of(parts[left - 1]));
    return words;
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

static bool is_named_in(const PupilNames *names, const PupilName *name, GStrv words) {
    return is_among_words(name, words) && !is_part_of_longer_name(names, name, words);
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
    return has_all_words(words, name->id_words) || has_all_words(words, name->account_words);
}

typedef bool NameTest(const PupilNames *names, const PupilName *name, GStrv words);

static GArray *pupils_by_path(const PupilNames *names, const char *path, NameTest *passes) {
    g_autoptr(GPtrArray) parts = words_of_path(path);
    GArray *pupils = pupils_new();
    for (guint i = 0; i < names->all->len; i++) {
        bool is_found = false;
        for (guint part = 0; !is_found && part < parts->len; part++)
            is_found = passes(names, name_at(names, i), parts->pdata[part]);
        if (is_found)
            g_array_append_val(pupils, name_at(names, i)->pupil);
    }
    return pupils;
}

GArray *pupil_names_in_path(const PupilNames *names, const char *path) {
    return pupils_by_path(names, path, is_named_in);
}

GArray *pupil_names_hinted_by_path(const PupilNames *names, const char *path) {
    return pupils_by_path(names, path, is_hinted_in);
}
