/* A list whose user vouches for every row. */
#pragma once

#include "classroom/roster/entry.h"

/* Of an array of RosterEntry: makes a pupil of each that is under its header and has anything in place of a name. */
void roster_take_all_rows(GArray *entries);
