/* Which columns hold the pupils' names. Each function adds them to `columns`; `body` is the rows under the header. */
#pragma once

#include "base/error.h"
#include "classroom/roster/columns.h"

/* Adds none if no heading is of names. Fails where "Name" and "Pupil" stand above different people, unexplained. */
bool roster_names_by_headings(const RosterHeader *header, RosterSpan body, RosterColumns *columns, GError **error);

/* The header may be NULL. Fails where no column holds names, or several may. */
bool roster_names_by_content(const RosterHeader *header, RosterSpan body, RosterColumns *columns, GError **error);

/* `chosen` has headings or letters, and ends with NULL. The header may be NULL. Adds all of them or none. */
bool roster_names_as_chosen(const char *const *chosen, const RosterRow *header, RosterSpan body, RosterColumns *columns,
                            GError **error);

/* The index of the first row that has a chosen heading, or the number of rows. What may be a letter is not sought. */
guint roster_find_chosen_header(const char *const *chosen, RosterSpan span);
