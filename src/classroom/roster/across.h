/* Lists whose names run along a row, which cannot be read. */
#pragma once

#include "classroom/roster/entry.h"

/* Fails where the pupils plainly stand along the top. Where they only may, sets `doubtful` to that row's number. */
bool roster_check_names_run_down(RosterSpan span, int *doubtful, GError **error);

/* Of an array of RosterEntry: fails where a row that was read as one pupil is like "Group 1: Ada, Ben, Cy". */
bool roster_check_one_pupil_to_a_row(const GArray *entries, GError **error);
