/* The pupils of the roster that a job was given. */
#pragma once

#include "classroom/roster.h"
#include "jobs/common/job.h"

/* An array of Pupil, each with a level. Says how the roster was read, and what was left out. */
GArray *pupils_read(Job *job, Level usual_level, GError **error);
