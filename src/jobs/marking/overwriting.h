/* Keeps the marks from being written over what they are made from. */
#pragma once

#include "jobs/common/job.h"

/*
 * Fails if ‹output› names a key, or one of the returned `paths` that holds no earlier marks. Earlier marks that are to
 * be replaced are taken out of `paths`.
 */
bool overwriting_check(const Job *job, GPtrArray *paths, GError **error);
