/* Which rows of a list are pupils: by their own cells and, where those leave a doubt, by the rows around them. */
#pragma once

#include "classroom/roster/entry.h"

/* Adds a RosterEntry for each row of one list's sections. They point into `sections`. */
void roster_screen(const GArray *sections, GArray *entries);
