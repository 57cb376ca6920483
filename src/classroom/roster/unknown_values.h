/* The cells of pupils' levels, needs and languages that are not understood. */
#pragma once

#include "classroom/roster/entry.h"

/* Of an array of RosterEntry: fails for the first column that has any, and quotes the first few with their rows. */
bool roster_check_values(const GArray *entries, GError **error);

/* Languages are only remarked on: a school's export lists whatever its pupils speak, and must still make a class. */
void roster_tell_unknown_languages(const GArray *entries, GArray *remarks);
