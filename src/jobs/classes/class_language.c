#include "jobs/classes/class_language.h"

#include "classroom/key/key_settings.h"
#include "jobs/classes/pupil_notes.h"
#include "jobs/common/job_words.h"
#include "jobs/common/stored_words.h"
#include "language/languages.h"
#include "language/own_words.h"

/* NULL for a class that was made in English without a word about it. */
static const char *stored_language(const ClassKey *key) {
    return key_settings_get(key, option_table[OPT_LANGUAGE].name);
}

static const char *language_of_class(const ClassKey *key) {
    return stored_language(key) ? stored_language(key) : ENGLISH;
}

void class_language_store(const Job *job, ClassKey *key, guint first) {
    const char *language = words_language(&job->words);
    /* A class's one workbook is written again for all, and so changes for all. */
    bool must_keep = !key->is_one_file && !g_str_equal(language, language_of_class(key));
    for (guint i = 0; must_keep && i < first; i++)
        if (!class_key_task(key, i)->language)
            class_key_edit_task(key, i)->language = g_string_chunk_insert_const(key->texts, language_of_class(key));
    bool was_chosen = job->is_decided[OPT_LANGUAGE] || stored_language(key);
    key_settings_set(key, option_table[OPT_LANGUAGE].name, NULL, NULL);
    key_settings_set(key, option_table[OPT_WORDS].name, NULL, NULL);
    stored_words_add(key->settings, job);
    if (was_chosen && !stored_language(key))
        key_settings_set(key, option_table[OPT_LANGUAGE].name, language, NULL);
}

/* A new text: the language that a file of words names, or else `usual`. */
static char *language_of_file(GBytes *file, const char *usual) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) entries = po_file_read(file, &error);
    char *code = NULL;
    return entries && own_words_language(entries, &code, &error) && code ? code : g_strdup(usual);
}

static bool are_for_one_language(GBytes *one, GBytes *other, const char *usual) {
    if (g_bytes_equal(one, other))
        return true;
    g_autofree char *language = language_of_file(one, usual);
    g_autofree char *other_language = language_of_file(other, usual);
    return g_str_equal(language, other_language);
}

bool class_language_load(Job *job, const ClassKey *key, const char *path, GError **error) {
    const RecipeSetting *stored = book_recipe_setting(key->settings, option_table[OPT_WORDS].name);
    GBytes *own = job_words_file(job);
    if (!stored || !stored->content || (own && are_for_one_language(own, stored->content, language_of_class(key))))
        return true;
    return job_words_add_stored(job, path, stored->content, language_of_class(key), error);
}

static bool apply_stored(Job *job, const ClassKey *key, const char *path, GError **error) {
    if (stored_words_apply(job, path, key->settings, error))
        return true;
    g_prefix_error(error, "%s: ", path);
    return false;
}

bool class_language_for_marks(Job *job, const ClassKey *key, const char *path, GError **error) {
    return apply_stored(job, key, path, error) && class_language_load(job, key, path, error);
}

bool class_language_resume(Job *job, const ClassKey *key, const char *path, GError **error) {
    if (!apply_stored(job, key, path, error))
        return false;
    if (job->is_decided[OPT_LANGUAGE])
        return true;
    if (!class_language_load(job, key, path, error))
        return false;
    const Words *words = job_words_in(job, language_of_class(key));
    if (words)
        job->words = *words;
    return true;
}

/* A language that the job lacks keeps no pupil from their page. */
static void give_words(Job *job, ClassKey *key, const char *usual) {
    g_autoptr(GArray) notes = pupil_notes_new();
    const Words *usual_words = job_words_in(job, usual);
    for (guint i = 0; i < key->tasks->len; i++) {
        Task *task = class_key_edit_task(key, i);
        const char *language = task->language ? task->language : usual;
        task->words = job_words_in(job, language);
        if (task->words)
            continue;
        task->words = usual_words ? usual_words : &job->words;
        pupil_notes_add(notes, task->pupil, "words",
                        /* TRANSLATORS: follows "For Ada and Ben: ". Both are codes of languages, such as "de". */
                        "there are no words for the language %s, so %s is used. Name its file with ‹words›.", language,
                        words_language(task->words));
    }
    pupil_notes_say(job, notes);
}

void class_language_give_sheets_words(Job *job, ClassKey *key) {
    give_words(job, key, words_language(&job->words));
}

void class_language_give_feedback_words(Job *job, ClassKey *key) {
    bool is_asked = job->is_decided[OPT_LANGUAGE] && !stored_language(key);
    give_words(job, key, is_asked ? words_language(&job->words) : language_of_class(key));
}
