/* What to write in which cells, for a caller that changes an open sheet itself. docs/library.md has the fields. */
#pragma once

#include "engine/core/verdict.h"
#include "model/located_grid.h"

#include <jansson.h>

/* How to solve a grid, how to start it again, and how its givens are known. */
void record_add_play_edits(json_t *record, const LocatedGrid *located, const Verdict *verdict);

/* How to turn a finished grid into this puzzle where it stands. */
void record_add_mask_edits(json_t *record, const LocatedGrid *located, const Grid *puzzle);
