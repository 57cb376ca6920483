/* The live rules and the completion test of a Doppelblock. live_rules.h says what each does. */
#pragma once

#include "table/highlight.h"
#include "workbook/live/live_grid.h"

void doppelblock_add_rules(const LiveGrid *live, GArray *rules);
const char *doppelblock_is_solved(const LiveGrid *live, StringPool *pool);
