/* `words`: a language's sentences, as a PO file to correct, or as JSON for the page and the add-in. */
#include "base/atomic_file.h"
#include "jobs/common/events.h"
#include "jobs/common/job_words.h"
#include "jobs/job_table.h"
#include "language/languages.h"
#include "language/own_words.h"
#include "report/record.h"

#include <string.h>

static json_t *language_record(const char *code) {
    const Language *shipped = language_with_code(code);
    return json_pack("{ss ss ss}", "language", code, "name", shipped ? shipped->own_name : code, "direction",
                     language_is_right_to_left(code) ? "rtl" : "ltr");
}

static json_t *sentence_record(const PoEntry *entry) {
    json_t *forms = json_array();
    for (int i = 0; i < entry->form_count; i++)
        json_array_append_new(forms, json_string(entry->forms[i] ? entry->forms[i] : entry->forms[0]));
    return json_pack("{ss? ss so}", "context", entry->context, "english", entry->english, "forms", forms);
}

static json_t *catalogue_record(const Catalogue *catalogue) {
    json_t *languages = json_array(), *forms = json_array(), *sentences = json_array();
    for (size_t i = 0; language_at(i); i++)
        json_array_append_new(languages, language_record(language_at(i)->code));
    for (long count = 0; count < PLURAL_COUNTS; count++)
        json_array_append_new(forms, json_integer(plural_rule_form(catalogue->rule, count)));
    for (guint i = 0; i < catalogue->entries->len; i++) {
        PoEntry entry;
        own_words_forms(catalogue, &g_array_index(catalogue->entries, CatalogueEntry, i), &entry);
        if (entry.forms[0])
            json_array_append_new(sentences, sentence_record(&entry));
    }
    json_t *record = language_record(catalogue->language);
    json_object_set_new(record, "languages", languages);
    json_object_set_new(record, "form_by_count", forms);
    json_object_set_new(record, "sentences", sentences);
    return record;
}

static bool give_record(Job *job, const Catalogue *catalogue) {
    g_autoptr(json_t) record = catalogue_record(catalogue);
    g_autofree char *object = json_dumps(record, 0);
    g_autofree char *line = g_strconcat(object, "\n", NULL);
    return job_give_result(job, line, strlen(line));
}

static bool write_file(Job *job, const char *path, const char *text, GError **error) {
    if (job->values[OPT_OUTPUT]->len > 1 || !path_ends_in(path, (const char *const[]){"po", NULL}))
        return fail_option(error, FAIL_USAGE, "output", "the words are one .po file: give ‹output› words.po.");
    g_autoptr(AtomicFile) file = atomic_file_begin(&job->storage, path, error);
    if (!file)
        return false;
    fputs(text, file->stream);
    if (!atomic_file_commit(file, error))
        return false;
    job_say(job, SHEETDOKU_NOTE_WROTE, NULL, "Wrote %s: %s.", path, MSG("every sentence, to correct or translate"));
    return true;
}

static bool run(Job *job, GError **error) {
    const Catalogue *catalogue = job_words_catalogue(job);
    g_autofree char *text = job_has(job, OPT_JSON) && !job_has(job, OPT_OUTPUT) ? NULL : own_words_file(catalogue);
    if (job_has(job, OPT_OUTPUT) && !write_file(job, job_text(job, OPT_OUTPUT), text, error))
        return false;
    if (job_has(job, OPT_JSON))
        give_record(job, catalogue);
    else if (!job_has(job, OPT_OUTPUT))
        job_give_result(job, text, strlen(text));
    return true;
}

const JobType words_job = {
    .info = {.name = "words", .summary = "Write out a language's sentences, to correct them or to add a language."},
    .options = OPTION_LIST(OPT_OUTPUT, OPT_FORCE, OPT_JSON),
    .begins_languages = true,
    .run = run,
};
