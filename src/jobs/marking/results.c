#include "jobs/marking/results.h"

#include "base/joints.h"
#include "classroom/gradebook/gradebook.h"
#include "classroom/gradebook/gradebook_records.h"
#include "classroom/marks/progress.h"
#include "jobs/common/events.h"

/* What the teacher can do about a file that was read and not marked. */
typedef struct {
    const char *sentence; /* or NULL */
    const char *option;   /* or NULL */
} Remedy;

static Remedy remedy_for_outcome(FileOutcome outcome) {
    switch (outcome) {
    case FILE_OF_NO_PUPIL:
        return (Remedy){MSG("Is it from another week? Then choose that week's key with ‹key›."), "key"};
    case FILE_WITH_OTHER_PUZZLE:
        return (Remedy){MSG("If the class was set again, choose the earlier key with ‹key›."), "key"};
    case FILE_WITH_OTHER_NAME:
    case FILE_OF_DOUBTFUL_PUPIL:
        return (Remedy){
            MSG("If the class was set again, choose the earlier key with ‹key›. If it is that pupil's work, "
                "give the sheet and the key the same name."),
            "key"};
    case FILE_WITH_OTHERS_ENTRIES:
        return (Remedy){MSG("Open it, pick the name of the pupil who handed it in, save it, and mark again."), NULL};
    default:
        return (Remedy){NULL, NULL};
    }
}

static const char *how_to_pick(const StrayFile *file, StringPool *pool) {
    /* TRANSLATORS: said of a file. %s is a pupil's name, or such as "Ada or Ben". */
    const char *whose = file->senders ? pool_printf(pool, MSG("It is probably from %s."), file->senders)
                                      : MSG("Its name does not show whose it is, so see who handed it in.");
    return join_texts(
        message_words(), pool, JOINT_SENTENCES, whose,
        MSG("Open it, pick that pupil's name in the blue box on its first sheet, save it, and mark again."));
}

static Remedy remedy_for(const StrayFile *file, StringPool *pool) {
    if (file->outcome == FILE_WITHOUT_PICKED_NAME || file->outcome == FILE_WITH_UNLISTED_NAME)
        return (Remedy){how_to_pick(file, pool), NULL};
    switch (file->cause) {
    case STRAY_OF_SEVERAL_WEEKS:
        return (Remedy){MSG("Put it in a folder that is named after its week, or give only that week's ‹key›."), "key"};
    case STRAY_PICKED_BY_ANOTHER:
        return (Remedy){MSG("If it is the work of the pupil who is picked, name the file after them. If not, pick the "
                            "right name in it."),
                        NULL};
    case STRAY_PICKED_AGAIN:
    case STRAY_PICKED_BY_EITHER:
        return (Remedy){MSG("See who handed it in, and put each pupil's name, as the list in it has it, in the name of "
                            "their file."),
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
        const char *fault =
            /* TRANSLATORS: a file, which must stay first, and a reason such as "no name is picked in it". */
            pool_printf(pool, MSG("%s: not marked: %s."), file->path, stray_file_reason(file, message_words(), pool));
        job_say(job, SHEETDOKU_FAULT_NOT_MARKED, remedy.option, "%s",
                join_texts(message_words(), pool, JOINT_SENTENCES, fault, remedy.sentence));
    }
}

static const char *line_of(const Marks *marks, const PupilSummary *summary, const Words *words, StringPool *pool) {
    const char *week = marks->is_one_of_several ? marks->week : NULL;
    return join_texts(words, pool, JOINT_COLON, week, pupil_summary_sentence(summary, words, pool));
}

static void write_sentence(Job *job, const Marks *marks, guint first, Outputs *outputs) {
    g_autoptr(StringPool) pool = pool_new();
    PupilSummary summary = marks_summary(marks, first);
    outputs_write_line(outputs, line_of(marks, &summary, marks->words, pool));
    /* A choice must be said, even where the results are not text. */
    if (pupil_summary_rests_on_choice(&summary) && !outputs_have(outputs, OUTPUT_TEXT))
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, "%s", line_of(marks, &summary, message_words(), pool));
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
    Term for_messages = *term;
    for_messages.words = message_words();
    for (guint i = 0; i < term->pupils.all->len; i++) {
        const TermPupil *pupil = term_pupil(&term->pupils, i);
        outputs_write_line(outputs, progress_sentence(term, i, pool));
        bool rests_on_choice = pupil->may_have_other_row || pupil->has_name_in_other_class || pupil->email_sharer;
        if (rests_on_choice && !outputs_have(outputs, OUTPUT_TEXT))
            job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, "%s", progress_sentence(&for_messages, i, pool));
    }
    outputs_write_line(outputs, progress_rule(term->words, pool));
}

static char *describe_marks(const Term *term, long missing) {
    g_autoptr(StringPool) pool = pool_new();
    long pupils = (long)term->pupils.all->len;
    long weeks = (long)term->weeks->len;
    long unmarked = (long)term->unmarked->len;
    const char *text =
        /* TRANSLATORS: what a file holds. It follows "Wrote marks.xlsx: ". */
        pool_printf(pool, MSG_PLURAL("the marks of %ld pupil", "the marks of %ld pupils", pupils), pupils);
    if (term_has_several_weeks(term)) {
        /* TRANSLATORS: %s is such as "the marks of 25 pupils". */
        text = pool_printf(pool, MSG_PLURAL("%s in %ld week", "%s in %ld weeks", weeks), text, weeks);
        /* TRANSLATORS: %s is such as "the marks of 25 pupils in 3 weeks". */
        text = pool_printf(pool, MSG_PLURAL("%s, with %ld mark missing", "%s, with %ld marks missing", missing), text,
                           missing);
    } else {
        text =
            /* TRANSLATORS: %s is such as "the marks of 25 pupils". The count is of those who handed nothing in. */
            pool_printf(pool, MSG_PLURAL("%s, %ld of them missing", "%s, %ld of them missing", missing), text, missing);
    }
    if (unmarked)
        /* TRANSLATORS: %s is such as "the marks of 25 pupils, 2 of them missing". */
        text = pool_printf(pool, MSG_PLURAL("%s, and %ld file not marked", "%s, and %ld files not marked", unmarked),
                           text, unmarked);
    return g_strdup(text);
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
