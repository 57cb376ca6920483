/* The files that pupils sent back: those that a job was given, and those in its folders and zips. */
#pragma once

#include "jobs/common/job.h"
#include "table/table.h"

/* A new array of the paths of the job's files and of those in its folders, in order. Zips are not yet opened. */
GPtrArray *submissions_list(const Job *job, GError **error);

/* Gets a workbook's table, or else NULL and why there is none. A file in a zip has a path such as "5b.zip/Ada.xlsx". */
typedef void SubmissionTaker(const char *path, const Table *table, const GError *error, void *data);

/* Opens each file once, until the job is cancelled. */
void submissions_read(Job *job, const GPtrArray *paths, SubmissionTaker *take, void *data);
