/* What was decided for single pupils, gathered so that each sentence is said once, with all their names. */
#pragma once

#include "jobs/common/job.h"

/* An array that owns its notes. */
GArray *pupil_notes_new(void);

/*
 * `option` would change it, and may be NULL. The name is borrowed, and counts once if it comes twice in a row. The
 * format is looked up as by MSG().
 */
void pupil_notes_add(GArray *notes, const char *name, const char *option, const char *format, ...) G_GNUC_PRINTF(4, 5);

void pupil_notes_say(Job *job, const GArray *notes);
