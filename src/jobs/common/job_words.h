/* ‹language›, ‹words› and ‹messages›: the words of a job's documents, of each pupil's, and of its messages. */
#pragma once

#include "jobs/common/job.h"
#include "language/catalogue.h"

/*
 * Reads ‹words›, and sets the job's words by the options as they now are. Call it again once a file has set one.
 * Whatever was looked up before lasts until job_words_forget().
 */
bool job_words_choose(Job *job, GError **error);

/* Takes words that a workbook has stored as it would ‹words›. They are for `language`, unless they name another. */
bool job_words_add_stored(Job *job, const char *name, GBytes *file, const char *language, GError **error);

/* Back to English, with every catalogue freed. */
void job_words_forget(Job *job);

/* Those of ‹messages› or else the caller's own ‹language›, or English if that is unknown: no file has a say in them. */
const Words *job_words_for_messages(Job *job);

/* By a language's code: its shipped words, under the user's own. NULL if there are neither. Not for worker threads. */
const Words *job_words_in(Job *job, const char *language);

/* The code that a text names, if the job has words for it; else NULL. The caller frees it. */
char *job_words_code(Job *job, const char *text);

/* The catalogue of the job's own language. */
const Catalogue *job_words_catalogue(Job *job);

/* The file of ‹words› as it was read, or NULL. */
GBytes *job_words_file(const Job *job);
