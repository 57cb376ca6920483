/* `mark`: marks the workbooks that pupils sent back, against the teacher's keys. */
#include "classroom/feedback/feedback.h"
#include "jobs/classes/settings.h"
#include "jobs/common/events.h"
#include "jobs/job_table.h"
#include "jobs/marking/keys.h"
#include "jobs/marking/overwriting.h"
#include "jobs/marking/results.h"
#include "jobs/marking/submissions.h"

typedef struct {
    Job *job;
    Term *term;
} Marking;

static void mark_file(const char *path, const Table *table, const GError *error, void *data) {
    const Marking *marking = data;
    if (table) {
        term_add(marking->term, path, table);
        return;
    }
    g_autofree char *reason = words_spell_options(&marking->job->words, error->message);
    term_add_unreadable(marking->term, path, reason);
    g_autoptr(GError) said = g_error_copy(error);
    /* TRANSLATORS: %s is a file, and must stay at the very front. The reason follows directly. */
    g_prefix_error(&said, MSG("%s: could not be read: "), path);
    job_say_error(marking->job, said);
}

/* Feedback looks as the last week's sheets did. A font that this computer lacks keeps no pupil from their page. */
static bool read_look(Job *job, const Term *term, ClassLook *look, GError **error) {
    const Week *last = term->weeks->pdata[term->weeks->len - 1];
    if (!class_settings_apply(job, CLASS_LOOK, last->marks.key, last->key_path, error))
        return false;
    g_autoptr(GError) failure = NULL;
    if (class_look_read(look, job, &failure))
        return true;
    if (job->is_decided[OPT_FONT] || g_strcmp0(error_option(failure), "font") != 0) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    job_say(job, SHEETDOKU_NOTE_CHOICE, "font",
            "The class's font, %s, cannot be used here, so feedback has the usual one.", job_text(job, OPT_FONT));
    return true;
}

static bool write_feedback(Job *job, const Term *term, const BookOptions *options, GError **error) {
    const char *folder = job_text(job, OPT_FEEDBACK);
    g_autofree const Marks **weeks = g_new(const Marks *, term->weeks->len);
    for (guint week = 0; week < term->weeks->len; week++)
        weeks[week] = term_marks(term, week);
    MarkedWeeks marked = {weeks, term->weeks->len, &g_array_index(term->pupils.first_tasks, int, 0),
                          term->pupils.all->len};
    g_autoptr(GArray) remarks = remarks_new();
    guint pupils = 0;
    if (!feedback_write(marked, options, &job->storage, folder, remarks, &pupils, error))
        return false;
    for (guint i = 0; i < remarks->len; i++)
        job_say_remark(job, folder, remarks_at(remarks, i));
    if (pupils)
        job_say(job, SHEETDOKU_NOTE_WROTE, NULL,
                /* TRANSLATORS: a folder, the number of pupils, and a PDF. */
                MSG_PLURAL("Wrote %s: feedback for %u pupil. Print all of it from %s.",
                           "Wrote %s: feedback for %u pupils. Print all of it from %s.", pupils),
                folder, pupils, FEEDBACK_PRINT_NAME);
    return true;
}

static bool check_options(const Job *job, const Outputs *outputs, GError **error) {
    if (outputs_have(outputs, OUTPUT_PDF))
        return fail_option(error, FAIL_USAGE, "output",
                           "a gradebook is no PDF: ‹output› must end in .xlsx, .csv, .txt or .jsonl. For pages to "
                           "hand back, use ‹feedback›.");
    return (outputs_have(outputs, OUTPUT_JSON) ||
            job_forbid(job, OPTION_LIST(OPT_DRAWING), "‹%s› applies only with ‹json›.", error)) &&
           (job_has(job, OPT_FEEDBACK) ||
            job_forbid(job, OPTION_LIST(OPT_PAPER, OPT_FONT), "‹%s› applies only with ‹feedback›.", error));
}

static bool mark_term(Job *job, Term *term, const GPtrArray *paths, GError **error) {
    bool has_feedback = job_has(job, OPT_FEEDBACK);
    g_auto(Outputs) outputs = {0};
    g_auto(ClassLook) look = {0};
    if (!outputs_open(&outputs, job, job->values[OPT_OUTPUT], RESULTS_ALWAYS, error) ||
        !check_options(job, &outputs, error) || (has_feedback && !read_look(job, term, &look, error)))
        return false;
    submissions_read(job, paths, mark_file, &(Marking){job, term});
    term_finish(term);
    results_say_unmarked(job, term);
    if (!storage_check_cancelled(&job->storage, error))
        return false;
    g_autofree char *contents = results_write(job, term, &outputs, error);
    return contents && (!has_feedback || write_feedback(job, term, &look.options, error)) &&
           outputs_commit(&outputs, contents, error);
}

static void free_key(void *key) {
    class_key_free(key);
}

static bool run(Job *job, GError **error) {
    g_autoptr(GPtrArray) paths = submissions_list(job, error);
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(free_key);
    GPtrArray *weeks = paths ? keys_read(job, paths, keys, error) : NULL;
    if (!weeks)
        return false;
    g_auto(Term) term;
    term_init(&term, weeks, &job->words);
    return overwriting_check(job, paths, error) && mark_term(job, &term, paths, error);
}

const JobType mark_job = {
    .info = {.name = "mark",
             .summary = "Mark the workbooks that pupils sent back, and write a gradebook and feedback.",
             .input_count = SHEETDOKU_MANY_INPUTS,
             .input_label = "FOLDER|ZIP..."},
    .options = OPTION_LIST(OUTPUT_OPTIONS, OPT_KEY, OPT_FEEDBACK, OPT_PAPER, OPT_FONT, OPT_ENCODING, OPT_DRAWING),
    .run = run,
};
