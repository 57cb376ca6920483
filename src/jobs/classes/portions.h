/* Which new puzzles each pupil is to get: the class's options, with the pupil's own needs over them. */
#pragma once

#include "classroom/assign.h"
#include "jobs/common/orders.h"

/* An Order for each level of the class, once. Between them they have no more puzzles than a pupil may. */
GArray *portions_read_orders(const Job *job, GError **error);

/* A new array of Portion, for an array of Pupil. `notes` are pupil_notes.h's. */
GArray *portions_of_new_puzzles(const Job *job, const GArray *pupils, GArray *notes, GError **error);
