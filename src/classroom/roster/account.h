/* How a class list was read, in sentences. */
#pragma once

#include "classroom/roster.h"

/* An array of Remark: the columns that were used, each row that was left out, and each guess to check. */
GArray *roster_account(const Roster *roster);
