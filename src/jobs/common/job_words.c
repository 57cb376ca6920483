#include "jobs/common/job_words.h"

#include "jobs/common/asset_file.h"
#include "jobs/common/events.h"
#include "language/languages.h"
#include "language/own_words.h"

#define LOCALES_LANGUAGE "auto"

enum { LARGEST_WORDS_MIB = 8 };

struct JobLanguage {
    Catalogue *catalogue;
    Words words;
    GBytes *own_file;      /* that was laid over the catalogue; or NULL */
    bool is_named_by_file; /* or else that file is for whichever language the job has */
    JobLanguage *earlier;
};

static JobLanguage *add_language(Job *job, Catalogue *catalogue) {
    JobLanguage *language = g_new(JobLanguage, 1);
    *language = (JobLanguage){.catalogue = catalogue, .words = catalogue_words(catalogue), .earlier = job->languages};
    language->words.option_spellings = job->words.option_spellings;
    return job->languages = language;
}

/* The latest is first, so the user's own words hide a catalogue that was opened before them. */
static JobLanguage *open_language(Job *job, const char *code) {
    for (JobLanguage *language = job->languages; language; language = language->earlier)
        if (g_str_equal(language->catalogue->language, code))
            return language;
    return add_language(job, catalogue_new(code));
}

static const JobLanguage *own_language(const Job *job) {
    const JobLanguage *language = job->languages;
    while (language && !language->own_file)
        language = language->earlier;
    return language;
}

static const char *own_code(const Job *job) {
    return own_language(job) ? own_language(job)->catalogue->language : NULL;
}

static char *code_of(const char *text) {
    bool asks_locale = g_ascii_strcasecmp(text, LOCALES_LANGUAGE) == 0;
    return asks_locale ? g_strdup(language_of_locale()->code) : language_code_of(text);
}

static bool has_own_words(const Job *job, const char *code) {
    for (const JobLanguage *language = job->languages; language; language = language->earlier)
        if (language->own_file && g_str_equal(language->catalogue->language, code))
            return true;
    return false;
}

static bool has_words(const Job *job, const char *code) {
    return code && (language_with_code(code) || has_own_words(job, code));
}

const Words *job_words_in(Job *job, const char *language) {
    /* Most jobs are in English, which needs no catalogue. */
    if (g_str_equal(language, ENGLISH) && !has_own_words(job, ENGLISH))
        return &job->english;
    return has_words(job, language) ? &open_language(job, language)->words : NULL;
}

char *job_words_code(Job *job, const char *text) {
    g_autofree char *code = code_of(text);
    return has_words(job, code) ? g_steal_pointer(&code) : NULL;
}

/* "en, de, es" and so on, for a message. */
static char *list_codes(const Job *job) {
    GString *codes = g_string_new(ENGLISH);
    for (size_t i = 1; language_at(i); i++)
        g_string_append_printf(codes, ", %s", language_at(i)->code);
    if (own_code(job) && !language_with_code(own_code(job)))
        g_string_append_printf(codes, ", %s", own_code(job));
    return g_string_free(codes, FALSE);
}

static void report_unused(Job *job, const char *file, const OwnWordsTally *tally) {
    if (tally->unknown.count)
        job_say(job, SHEETDOKU_NOTE_CHOICE, "words",
                MSG_PLURAL("%s: line %ld: this release has no such msgid and msgctxt, so %u entry was left out.",
                           "%s: line %ld is the first of %u entries that were left out, since this release has no such "
                           "msgid and msgctxt.",
                           tally->unknown.count),
                file, tally->unknown.first_line, tally->unknown.count);
    if (tally->drafts.count)
        job_say(
            job, SHEETDOKU_NOTE_CHOICE, "words",
            MSG_PLURAL("%s: line %ld is marked as fuzzy, so %u entry was left out.",
                       "%s: line %ld is the first of %u entries that were left out, since they are marked as fuzzy.",
                       tally->drafts.count),
            file, tally->drafts.first_line, tally->drafts.count);
    if (!tally->used)
        job_say(job, SHEETDOKU_NOTE_CHOICE, "words", "%s: it translates no sentence.", file);
}

/* A file that names no language is for `usual`. */
static bool add_own_words(Job *job, GBytes *file, const char *usual, OwnWordsTally *tally, GError **error) {
    g_autoptr(GArray) entries = po_file_read(file, error);
    g_autofree char *code = NULL;
    if (!entries || !own_words_language(entries, &code, error))
        return false;
    g_autoptr(Catalogue) catalogue = catalogue_new(code ? code : usual);
    if (!own_words_add(catalogue, entries, tally, error))
        return false;
    JobLanguage *language = add_language(job, g_steal_pointer(&catalogue));
    language->own_file = g_bytes_ref(file);
    language->is_named_by_file = code != NULL;
    return true;
}

static bool fail_in_file(const char *name, GError **error) {
    g_prefix_error(error, "%s: ", name);
    error_name_option(error, "words");
    return false;
}

bool job_words_add_stored(Job *job, const char *name, GBytes *file, const char *language, GError **error) {
    g_autofree char *code = language_code_of(language);
    return add_own_words(job, file, code ? code : ENGLISH, &(OwnWordsTally){0}, error) || fail_in_file(name, error);
}

static bool read_own_words(Job *job, const char *name, GError **error) {
    g_autofree char *code = job_has(job, OPT_LANGUAGE) ? code_of(job_text(job, OPT_LANGUAGE)) : NULL;
    const JobLanguage *earlier = own_language(job);
    OwnWordsTally tally;
    /* A file's setting may have changed the language since they were read. */
    if (earlier)
        return earlier->is_named_by_file || !code || has_own_words(job, code) ||
               add_own_words(job, earlier->own_file, code, &tally, error);
    g_autoptr(GBytes) file = asset_file_read(&job->storage, name, LARGEST_WORDS_MIB, error);
    if (!file || !add_own_words(job, file, code ? code : ENGLISH, &tally, error))
        return false;
    report_unused(job, name, &tally);
    return true;
}

/* The caller counts before a file, and so does the language that the caller's own words name. */
static const char *chosen_language(const Job *job) {
    const JobLanguage *own = own_language(job);
    if (own && !job->is_decided[OPT_LANGUAGE] &&
        (!job_has(job, OPT_LANGUAGE) || (own->is_named_by_file && job->is_decided[OPT_WORDS])))
        return own->catalogue->language;
    return job_has(job, OPT_LANGUAGE) ? job_text(job, OPT_LANGUAGE) : ENGLISH;
}

static bool check_language(Job *job, OptionId id, const char *text, GError **error) {
    g_autofree char *code = code_of(text);
    if (has_words(job, code) || (code && id == OPT_LANGUAGE && job->type->begins_languages))
        return true;
    g_autofree char *codes = list_codes(job);
    return fail_option(error, FAIL_USAGE, option_table[id].name,
                       "‹%s› cannot be \"%s\". Choose one of %s, or add a language with ‹words›.",
                       option_table[id].name, text, codes);
}

bool job_words_choose(Job *job, GError **error) {
    const char *file = job_text(job, OPT_WORDS);
    if (file && !read_own_words(job, file, error))
        return fail_in_file(file, error);
    const char *messages = job_text(job, OPT_MESSAGES);
    if (!check_language(job, OPT_LANGUAGE, chosen_language(job), error) ||
        (messages && !check_language(job, OPT_MESSAGES, messages, error)))
        return false;
    g_autofree char *code = code_of(chosen_language(job));
    job->words = has_words(job, code) ? *job_words_in(job, code) : open_language(job, code)->words;
    return true;
}

const Words *job_words_for_messages(Job *job) {
    const char *asked = job_text(job, OPT_MESSAGES);
    if (!asked && job->is_decided[OPT_LANGUAGE])
        asked = job_text(job, OPT_LANGUAGE);
    if (!asked && job->is_decided[OPT_WORDS])
        asked = own_code(job);
    g_autofree char *code = asked ? job_words_code(job, asked) : NULL;
    return job_words_in(job, code ? code : ENGLISH);
}

const Catalogue *job_words_catalogue(Job *job) {
    return open_language(job, words_language(&job->words))->catalogue;
}

GBytes *job_words_file(const Job *job) {
    return own_language(job) ? own_language(job)->own_file : NULL;
}

void job_words_forget(Job *job) {
    job->words = job->english;
    for (JobLanguage *language; (language = job->languages);) {
        job->languages = language->earlier;
        catalogue_free(language->catalogue);
        g_clear_pointer(&language->own_file, g_bytes_unref);
        g_free(language);
    }
}
