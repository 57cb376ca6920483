/* Lists that stand side by side on one sheet. */
#pragma once

#include "classroom/roster/row.h"

/* The lists from left to right, each an array of RosterRow. Between them they have every cell. */
GPtrArray *roster_lists_side_by_side(RosterSpan span);
