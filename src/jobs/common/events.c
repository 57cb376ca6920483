#include "jobs/common/events.h"

#define SAME_CODE(name) _Static_assert((int)FAIL_##name == (int)SHEETDOKU_ERROR_##name, "the codes must agree")
SAME_CODE(USAGE);
SAME_CODE(CANNOT_READ);
SAME_CODE(ENCODING);
SAME_CODE(FILE_TYPE);
SAME_CODE(DAMAGED);
SAME_CODE(NEWER_FORMAT);
SAME_CODE(CONTENT);
SAME_CODE(LIMIT);
SAME_CODE(IMPOSSIBLE);
SAME_CODE(GAVE_UP);
SAME_CODE(DOES_NOT_FIT);
SAME_CODE(MISSING_FONT);
SAME_CODE(EXISTS);
SAME_CODE(CANNOT_WRITE);
SAME_CODE(CANCELLED);
SAME_CODE(INTERNAL);

static SheetdokuStatus status_of(SheetdokuCode code) {
    if (code >= SHEETDOKU_NOTE_WROTE)
        return SHEETDOKU_DONE;
    if (code >= SHEETDOKU_FAULT_PUZZLE)
        return SHEETDOKU_FOUND_FAULTS;
    return code == SHEETDOKU_ERROR_CANCELLED ? SHEETDOKU_CANCELLED : SHEETDOKU_FAILED;
}

/* Takes a callback's answer. */
static bool goes_on(Job *job, bool answer) {
    if (!answer)
        job->storage.is_cancelled = true;
    return !job_is_cancelled(job);
}

void job_forget_error(Job *job) {
    g_free((char *)job->error.text);
    job->error = (SheetdokuMessage){0};
}

static void keep_error(Job *job, SheetdokuCode code, const char *option, const char *text) {
    job_forget_error(job);
    job->error = (SheetdokuMessage){code, status_of(code), words_spell_options(&job->words, text), option};
}

SheetdokuCode job_keep_error(Job *job, const GError *error) {
    keep_error(job, (SheetdokuCode)error->code, error_option(error), error->message);
    return job->error.code;
}

void job_say(Job *job, SheetdokuCode code, const char *option, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(MSG(format), arguments);
    va_end(arguments);
    g_autofree char *spelt = words_spell_options(&job->words, text);
    SheetdokuMessage message = {code, status_of(code), spelt, option};
    job->status = MAX(job->status, message.status);
    if (message.status >= SHEETDOKU_FAILED)
        keep_error(job, code, option, text);
    if (job->on_message)
        goes_on(job, job->on_message(&message, job->message_data));
}

void job_say_error(Job *job, const GError *error) {
    if (!job_is_cancelled(job))
        job_say(job, (SheetdokuCode)error->code, error_option(error), "%s", error->message);
}

void job_say_remark(Job *job, const char *file, const Remark *remark) {
    SheetdokuCode code = remark->weight == REMARK_FAULT ? SHEETDOKU_FAULT_UNREADABLE : SHEETDOKU_NOTE_CHOICE;
    job_say(job, code, remark->option, "%s: %s", file, remark->sentence);
}

void job_count_fault(Job *job) {
    job->status = MAX(job->status, SHEETDOKU_FOUND_FAULTS);
}

bool job_give_result(Job *job, const char *text, size_t length) {
    SheetdokuResult result = {text, length};
    return !job_is_cancelled(job) && goes_on(job, !job->on_result || job->on_result(&result, job->result_data));
}

bool job_give_grid(Job *job, const SheetdokuGrid *grid) {
    return !job_is_cancelled(job) && goes_on(job, !job->on_grid || job->on_grid(grid, job->grid_data));
}

bool job_give_progress(Job *job, SheetdokuStage stage, double share) {
    SheetdokuProgress progress = {stage, CLAMP(share, 0, 1)};
    return !job_is_cancelled(job) && goes_on(job, !job->on_progress || job->on_progress(&progress, job->progress_data));
}
