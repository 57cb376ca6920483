/* A Doppelblock's level, found in bulk for the generator's sake. It agrees with the ladder's single steps. */
#pragma once

#include "engine/core/level.h"
#include "engine/doppelblock/line_cache.h"
#include "engine/doppelblock/line_filter.h"

/* A what-if is short if its dead end shows within this many rounds of looking at rows and columns. */
enum { SHORT_WHAT_IF_ROUNDS = 3 };

/* The strongest reasoning about one line that a level allows. */
LineStrength line_strength_for(Level level);

/* The level that finishes a puzzle, or LEVEL_EXTREME if `ceiling` does not. `cache` may be NULL. */
Level doppelblock_level(const Grid *puzzle, Level ceiling, LineCache *cache);
