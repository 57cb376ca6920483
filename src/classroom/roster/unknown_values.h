/* The cells of pupils' levels, needs and languages that are not understood. */
#pragma once

#include "classroom/roster/entry.h"

/* Of an array of RosterEntry: fails for the first column that has any, and quotes the first few with their rows. */
bool roster_check_values(const GArray *entries, GError **error);
