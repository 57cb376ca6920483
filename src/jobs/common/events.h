/* What a job tells its caller while it runs. The caller may cancel at each, and those that return false say so. */
#pragma once

#include "jobs/common/job.h"
#include "model/remarks.h"

/* Gives a message, and raises the job's status to what its code means. `option` would mend it, and may be NULL. */
void job_say(Job *job, SheetdokuCode code, const char *option, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* The same for a failure. Once the job is cancelled, that is taken to be the cause, and nothing is said. */
void job_say_error(Job *job, const GError *error);

/* The same for what a reader says of a file. */
void job_say_remark(Job *job, const char *file, const Remark *remark);

/* Keeps a failure as the job's latest error without saying it, and returns its code. */
SheetdokuCode job_keep_error(Job *job, const GError *error);
void job_forget_error(Job *job);

/* Raises the status for a fault that the results already tell. */
void job_count_fault(Job *job);

/* Whether this job has met a fault or an error so far. */
static inline bool job_has_had_trouble(const Job *job) {
    return job->status != SHEETDOKU_DONE;
}

/* `text` ends with a newline, and then a terminator. */
bool job_give_result(Job *job, const char *text, size_t length);
bool job_give_grid(Job *job, const SheetdokuGrid *grid);
bool job_give_progress(Job *job, SheetdokuStage stage, double share);
