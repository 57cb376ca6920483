/* Each row of a class list as a result of its own. docs/rosters.md lists the fields. */
#pragma once

#include "classroom/roster/entry.h"
#include "report/record.h"

/* The caller owns each. `sheet` is NULL for plain text. */
json_t *roster_entry_record(const RosterEntry *entry, const char *sheet);
char *roster_entry_line(const RosterEntry *entry);
