#include "jobs/marking/results.h"

#include "classroom/gradebook/gradebook.h"
#include "classroom/gradebook/gradebook_records.h"
#include "classroom/progress.h"
#include "jobs/common/events.h"

/* What the teacher can do about a file that was read and not marked. */
typedef struct {
    const char *sentence;
    const char *option; /* or NULL */
} Remedy;

static Remedy remedy_for_outcome(FileOutcome outcome) {
    switch (outcome) {
    case FILE_OF_NO_PUPIL:
        return (Remedy){" Is it from another week? Then choose that week's key with ‹key›.", "key"};
    case FILE_WITH_OTHER_PUZZLE:
        return (Remedy){" If the class was set again, choose the earlier key with ‹key›.", "key"};
    case FILE_WITH_OTHER_NAME:
    case FILE_OF_DOUBTFUL_PUPIL:
        return (Remedy){" If the class was set again, choose the earlier key with ‹key›. If it is that pupil's work, "
                        "give the sheet and the key the same name.",
                        "key"};
    case FILE_WITH_OTHERS_ENTRIES:
        return (Remedy){" Open it, pick the name of the pupil who handed it in, save it, and mark again.", NULL};
    default:
        return (Remedy){"", NULL};
    }
}

static const char *how_to_pick(const StrayFile *file, StringPool *pool) {
    const char *whose = file->senders ? pool_printf(pool, "It is probably from %s", file->senders)
                                      : "Its name does not show whose it is, so see who handed it in";
    return pool_printf(pool,
                       " %s. Open it, pick that pupil's name in the blue box on its first sheet, save it, and "
                       "mark again.",
                       whose);
}

static Remedy remedy_for(const StrayFile *file, StringPool *pool) {
    if (file->outcome == FILE_WITHOUT_PICKED_NAME || file->outcome == FILE_WITH_UNLISTED_NAME)
        return (Remedy){how_to_pick(file, pool), NULL};
    switch (file->cause) {
    case STRAY_OF_SEVERAL_WEEKS:
        return (Remedy){" Put it in a folder that is named after its week, or give only that week's ‹key›.", "key"};
    case STRAY_PICKED_BY_ANOTHER:
        return (Remedy){" If it is the work of the pupil who is picked, name the file after them. If not, pick the "
                        "right name in it.",
                        NULL};
    case STRAY_PICKED_AGAIN:
    case STRAY_PICKED_BY_EITHER:
        return (Remedy){
            " See who handed it in, and put each pupil's name, as the list in it has it, in the name of their file.",
            NULL};
    default:
        return remedy_for_outcome(file->outcome);
    }
}

void results_say_unmarked(Job *job, const Term *term) {
    for (guint i = 0; i < term->unmarked->len && !job_is_cancelled(job); i++) {
        const StrayFile *file = term->unmarked->pdata[i];
        if (file->outcome == FILE_UNREADABLE)
            continue;
        g_autoptr(StringPool) pool = pool_new();
        Remedy remedy = remedy_for(file, pool);
        job_say(job, SHEETDOKU_FAULT_NOT_MARKED, remedy.option, "%s: not marked: %s.%s", file->path,
                stray_file_reason(file, &english_words, pool), remedy.sentence);
    }
}

static void write_sentence(Job *job, const Marks *marks, guint first, Outputs *outputs) {
    g_autofree char *own = marks_sentence(marks, first);
    g_autofree char *sentence =
        marks->is_one_of_several
            /* TRANSLATORS: a week's name, and what is said of a pupil in it. */
            ? g_strdup_printf(TR_CONTEXT(marks->words, "week and pupil", "%s: %s"), marks->week, own)
            : g_strdup(own);
    outputs_write_line(outputs, sentence);
    /* A choice must be said, even where the results are not text. */
    PupilSummary summary = marks_summary(marks, first);
    if (pupil_summary_rests_on_choice(&summary) && !outputs_have(outputs, OUTPUT_TEXT))
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, "%s", sentence);
}

static void write_records(const Job *job, const Term *term, guint week, guint first, Outputs *outputs) {
    const Marks *marks = term_marks(term, week);
    g_autoptr(json_t) row = gradebook_pupil_record(marks, first);
    outputs_write_record_as(outputs, OUTPUT_CSV, row);
    if (!outputs_have(outputs, OUTPUT_JSON))
        return;
    g_autoptr(json_t) progress = NULL;
    if (term_has_several_weeks(term))
        progress = gradebook_term_record(term, term_pupil_with_task(&term->pupils, week, first));
    for (guint task = first; task < class_key_next_pupil(marks->key, first); task++) {
        g_autoptr(json_t) record = gradebook_task_record(marks, task);
        json_object_set_new(record, "week_number", json_integer(week + 1));
        record_set_text(record, "key", ((const Week *)term->weeks->pdata[week])->key_path);
        json_object_set(record, "overall", row);
        if (progress)
            json_object_set(record, "term", progress);
        if (job_has(job, OPT_DRAWING))
            gradebook_add_drawing(record, marks, task);
        outputs_write_record_as(outputs, OUTPUT_JSON, record);
    }
}

/* Returns how many pupils have no marked file. */
static long write_week(Job *job, const Term *term, guint week, Outputs *outputs) {
    const Marks *marks = term_marks(term, week);
    long missing = 0;
    for (guint first = 0; first < marks->key->tasks->len; first = class_key_next_pupil(marks->key, first)) {
        if (marks_have_fault(marks, first))
            job_count_fault(job);
        write_sentence(job, marks, first, outputs);
        write_records(job, term, week, first, outputs);
        missing += !marks->results[first].file;
    }
    return missing;
}

/* Those that no pupil's line or row has named. */
static void write_files_of_nobody(const Term *term, Outputs *outputs) {
    for (guint i = 0; i < term->unmarked->len; i++) {
        const StrayFile *file = term->unmarked->pdata[i];
        if (file->senders)
            continue;
        g_autoptr(StringPool) pool = pool_new();
        outputs_write_line(outputs, stray_file_clause(file, term->words, pool));
        g_autoptr(json_t) row = gradebook_file_record(file, term->words);
        outputs_write_record_as(outputs, OUTPUT_CSV, row);
    }
}

static void write_term_lines(Job *job, const Term *term, Outputs *outputs) {
    g_autoptr(StringPool) pool = pool_new();
    for (guint i = 0; i < term->pupils.all->len; i++) {
        const TermPupil *pupil = term_pupil(&term->pupils, i);
        const char *sentence = progress_sentence(term, i, pool);
        outputs_write_line(outputs, sentence);
        bool rests_on_choice = pupil->may_have_other_row || pupil->has_name_in_other_class || pupil->email_sharer;
        if (rests_on_choice && !outputs_have(outputs, OUTPUT_TEXT))
            job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, "%s", sentence);
    }
    outputs_write_line(outputs, progress_rule(term->words, pool));
}

static char *describe_marks(const Term *term, long missing) {
    long pupils = (long)term->pupils.all->len;
    long unmarked = (long)term->unmarked->len;
    GString *text = g_string_new("");
    g_string_printf(text, "the marks of %ld pupil%s", pupils, plural_s(pupils));
    if (term_has_several_weeks(term))
        g_string_append_printf(text, " in %u weeks, with %ld mark%s missing", term->weeks->len, missing,
                               plural_s(missing));
    else
        g_string_append_printf(text, ", %ld of them missing", missing);
    if (unmarked)
        g_string_append_printf(text, ", and %ld file%s not marked", unmarked, plural_s(unmarked));
    return g_string_free(text, FALSE);
}

char *results_write(Job *job, const Term *term, Outputs *outputs, GError **error) {
    long missing = 0;
    for (guint week = 0; week < term->weeks->len; week++)
        missing += write_week(job, term, week, outputs);
    write_files_of_nobody(term, outputs);
    if (term_has_several_weeks(term))
        write_term_lines(job, term, outputs);
    for (guint i = 0; i < outputs->count; i++) {
        const Destination *destination = &outputs->destinations[i];
        if (destination->type == OUTPUT_WORKBOOK && !gradebook_write(term, destination->file, error))
            return NULL;
    }
    return describe_marks(term, missing);
}
