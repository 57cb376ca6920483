/* The keys that ‹key› names, as the weeks of a term. */
#pragma once

#include "jobs/common/job.h"

/*
 * A new array that owns a Week for each key, or NULL. `keys` gains the ClassKeys, and must outlast it. A key that is
 * given twice is said, and left out. `paths` are the files to mark. Unless the caller has chosen a language, the job
 * takes that of the last key's class.
 */
GPtrArray *keys_read(Job *job, const GPtrArray *paths, GPtrArray *keys, GError **error);
