/* The pupils of the roster that a job was given. */
#pragma once

#include "classroom/roster.h"
#include "jobs/common/job.h"

/* An array of Pupil. Says how the roster was read, and what was left out. */
GArray *pupils_read(Job *job, GError **error);

/* The roster itself, with its values unchecked and nothing said. */
Roster *pupils_read_roster(Job *job, GError **error);

/* Says remarks about the roster. */
void pupils_say_remarks(Job *job, const GArray *remarks);
