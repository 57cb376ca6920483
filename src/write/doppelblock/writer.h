/* How Doppelblock is written. */
#pragma once

#include "write/writers.h"

extern const Writer doppelblock_writer;

/* live_rules.c */
void doppelblock_add_rules(const LiveGrid *live, GArray *rules);
const char *doppelblock_is_solved(const LiveGrid *live, Pieces *pieces);
