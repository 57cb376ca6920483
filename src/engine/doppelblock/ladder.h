/* Doppelblock's techniques, one step at a time and the easiest first, for ratings and hints. */
#pragma once

#include "engine/core/syllabus.h"
#include "engine/doppelblock/line_cache.h"

typedef enum {
    EXTREME_CLUE,
    ONLY_CANDIDATE,
    ONLY_PLACE,
    BLOCK_DISTANCE,
    DIGIT_SETS,
    BLOCK_PAIRS,
    LINE_LOGIC,
    WHAT_IF,
    LONG_WHAT_IF,
    DOPPELBLOCK_TECHNIQUES
} DoppelblockTechnique;

/* Indexed by DoppelblockTechnique, and ended by NULL. */
extern const char *const doppelblock_technique_names[DOPPELBLOCK_TECHNIQUES + 1];

/* As the same members of Kind. */
void doppelblock_walk(const Grid *position, const StruckOut *struck, const Grid *givens, StepListener *listener,
                      void *data);
void doppelblock_candidates(const Grid *position, Candidates *candidates);

/* As Syllabus.advance, but for `most` steps at most. Returns how many it took. */
int doppelblock_take_steps(const Grid *givens, TechniqueSet techniques, int most, LineCache *cache, Deduced *deduced);
