/* The complete solver: it narrows every line as far as it can, and guesses where lines have failed most. */
#pragma once

#include "engine/core/grid.h"
#include "engine/doppelblock/line_cache.h"

/* As Kind.count_solutions. */
int doppelblock_count_solutions(const Grid *puzzle, int limit, int64_t budget, Grid *first);

/* The same, for a caller that has a cache. It may be NULL. */
int doppelblock_count_cached(const Grid *puzzle, int limit, int64_t budget, Grid *first, LineCache *cache);
