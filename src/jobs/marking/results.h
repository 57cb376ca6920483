/* The marks as lines, records and messages. */
#pragma once

#include "classroom/marks/term.h"
#include "jobs/common/outputs.h"

/* Says why each file that was read did not count. */
void results_say_unmarked(Job *job, const Term *term);

/* Fills every output, and commits none. Returns what they hold, to be freed; or NULL. */
char *results_write(Job *job, const Term *term, Outputs *outputs, GError **error);
