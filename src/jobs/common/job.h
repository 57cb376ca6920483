/* A job from the inside: what its caller has set, and how it has gone so far. */
#pragma once

#include "base/storage.h"
#include "base/words.h"
#include "jobs/options.h"

typedef struct SheetdokuJob Job;
typedef struct JobLanguage JobLanguage;

typedef struct {
    SheetdokuJobInfo info;
    const OptionId *options;
    bool reads_settings;   /* from its input, so the caller may switch a book's setting off with an empty value */
    bool begins_languages; /* so ‹language› may be one that there are no words for yet */
    /* False ends the job with the error. Trouble with one file or grid goes through events.h instead. */
    bool (*run)(Job *job, GError **error);
} JobType;

struct SheetdokuJob {
    const JobType *type;
    GPtrArray *inputs;          /* of names */
    GPtrArray *values[OPTIONS]; /* of texts that option_check() has passed; a switch that is off has none */
    bool is_decided[OPTIONS];   /* the caller has set it, if only to "no" */
    Storage storage;
    Words words;            /* of its documents and results, as job_words_choose() has set them */
    Words english;          /* owns the option_spellings that all of its words share */
    JobLanguage *languages; /* those that it has opened */

    SheetdokuOnResult *on_result;
    SheetdokuOnGrid *on_grid;
    SheetdokuOnMessage *on_message;
    SheetdokuOnProgress *on_progress;
    SheetdokuOnFile *on_file;
    void *result_data, *grid_data, *message_data, *progress_data, *file_data;

    SheetdokuStatus status;
    SheetdokuMessage error; /* the latest, which owns its text; its code is SHEETDOKU_OK if there is none */
};

static inline bool job_is_cancelled(const Job *job) {
    return job->storage.is_cancelled;
}

/* Whether an option is set, or a switch is on. */
static inline bool job_has(const Job *job, OptionId id) {
    return job->values[id]->len > 0;
}

/* An option's first value, or NULL. */
const char *job_text(const Job *job, OptionId id);

/* A number, or the place of a choice; `usual` if the option is not set. */
int job_number(const Job *job, OptionId id, int usual);
int job_choice(const Job *job, OptionId id, int usual);

/*
 * A setting from a file, which counts unless the caller has set that option, and lasts for this run. The value is
 * checked in either case.
 */
bool job_set_from_file(Job *job, OptionId id, const char *value, GError **error);
void job_forget_files_settings(Job *job);

/* Whether an ‹output› has one of these endings, which end with NULL. */
bool job_writes(const Job *job, const char *const *endings);

/* ‹jobs›, or else the number of cores. */
int job_threads(const Job *job);

/* Fails if the caller has set any of these options, whose name fills the %s of `refusal`. A file's may go unused. */
bool job_forbid(const Job *job, const OptionId *options, const char *refusal, GError **error);
