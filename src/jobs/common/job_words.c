#include "jobs/common/job_words.h"

#include "jobs/common/asset_file.h"
#include "jobs/common/events.h"
#include "jobs/job_table.h"
#include "language/languages.h"
#include "language/own_words.h"

#define LOCALES_LANGUAGE "auto"

enum { LARGEST_WORDS_MIB = 8 };

struct JobLanguage {
    Catalogue *catalogue;
    Words words;
    GBytes *own_file; /* that was laid over the catalogue; or NULL */
    JobLanguage *earlier;
};

static JobLanguage *add_language(Job *job, Catalogue *catalogue) {
    JobLanguage *language = g_new(JobLanguage, 1);
    *language = (JobLanguage){catalogue, catalogue_words(catalogue), NULL, job->languages};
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

static bool has_words(const Job *job, const char *code) {
    return code && (language_with_code(code) || g_strcmp0(code, own_code(job)) == 0);
}

const Words *job_words_in(Job *job, const char *language) {
    /* Most jobs are in English, which needs no catalogue. */
    if (g_str_equal(language, ENGLISH) && g_strcmp0(own_code(job), ENGLISH) != 0)
        return &job->english;
    return has_words(job, language) ? &open_language(job, language)->words : NULL;
}

char *job_words_code(Job *job, const char *text) {
    g_autofree char *code = code_of(text);
    return has_words(job, code) ? g_steal_pointer(&code) : NULL;
}

char *job_words_codes(const Job *job) {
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

/* A file that names no language is for the job's. */
static bool read_own_words(Job *job, const char *file, GError **error) {
    g_autoptr(GBytes) bytes = asset_file_read(&job->storage, file, LARGEST_WORDS_MIB, error);
    g_autoptr(GArray) entries = bytes ? po_file_read(bytes, error) : NULL;
    g_autofree char *code = NULL;
    if (!entries || !own_words_language(entries, &code, error))
        return false;
    if (!code && job_has(job, OPT_LANGUAGE))
        code = code_of(job_text(job, OPT_LANGUAGE));
    g_autoptr(Catalogue) catalogue = catalogue_new(code ? code : ENGLISH);
    OwnWordsTally tally;
    if (!own_words_add(catalogue, entries, &tally, error))
        return false;
    add_language(job, g_steal_pointer(&catalogue))->own_file = g_steal_pointer(&bytes);
    report_unused(job, file, &tally);
    return true;
}

static bool check_language(Job *job, OptionId id, GError **error) {
    g_autofree char *code = job_has(job, id) ? code_of(job_text(job, id)) : g_strdup(ENGLISH);
    /* That job begins a new language. */
    if (has_words(job, code) || (code && id == OPT_LANGUAGE && job->type == &words_job))
        return true;
    g_autofree char *codes = job_words_codes(job);
    return fail_option(error, FAIL_USAGE, option_table[id].name,
                       "‹%s› cannot be \"%s\". Choose one of %s, or add a language with ‹words›.",
                       option_table[id].name, job_text(job, id), codes);
}

bool job_words_choose(Job *job, GError **error) {
    const char *file = job_text(job, OPT_WORDS);
    if (file && !own_language(job) && !read_own_words(job, file, error)) {
        g_prefix_error(error, "%s: ", file);
        error_name_option(error, "words");
        return false;
    }
    if (!check_language(job, OPT_LANGUAGE, error) || !check_language(job, OPT_MESSAGES, error))
        return false;
    const char *unasked = own_code(job) ? own_code(job) : ENGLISH;
    g_autofree char *code = code_of(job_has(job, OPT_LANGUAGE) ? job_text(job, OPT_LANGUAGE) : unasked);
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
