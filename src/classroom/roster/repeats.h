/* Pupils who have several rows, as in exports with a row for each parent or lesson. */
#pragma once

#include "classroom/roster/entry.h"

/* Of an array of RosterEntry: gives those that surely repeat a pupil this kind, and marks those that may. */
void roster_mark_repeats(GArray *entries, EntryKind kind_of_repeat);
