/* The teacher's own puzzles, in place of new ones: reading them, keeping them in the key, and who gets which. */
#pragma once

#include "classroom/assign.h"
#include "jobs/common/job.h"

/*
 * `puzzles` receives a new array of Analysis: those of ‹puzzles›, or else those that the key has kept; or NULL if there
 * are neither. A file with a faulty puzzle is refused.
 */
bool chosen_puzzles_read(Job *job, const ClassKey *key, GArray **puzzles, GError **error);

void chosen_puzzles_keep(const GArray *puzzles, ClassKey *key);

/* A new array of Portion, which points into `puzzles`, for an array of Pupil. `notes` are pupil_notes.h's. */
GArray *portions_of_chosen_puzzles(const Job *job, const GArray *puzzles, const GArray *pupils, GArray *notes,
                                   GError **error);
