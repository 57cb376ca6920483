/* How a class list was read, in sentences. */
#pragma once

#include "classroom/roster.h"

/* An array of Remark: the columns that were used, each row that was left out, and each guess to check. */
GArray *roster_account(const Roster *roster);

/* The same, but for what it says of single entries. */
GArray *roster_account_of_columns(const Roster *roster);

/* What it says of one entry, as a new text: 'row 3 ("Total") was left out...'. NULL for a header or a plain pupil. */
char *roster_account_of_entry(const RosterEntry *entry);
