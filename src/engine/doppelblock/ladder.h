/* Doppelblock's techniques: as steps for grades and hints, and in bulk for the generator. */
#pragma once

#include "engine/core/kind.h"
#include "engine/doppelblock/solver.h"

typedef enum {
    EXTREME_CLUE,
    ONLY_OPTION,
    ONLY_PLACE,
    BLOCK_DISTANCE,
    DIGIT_SETS,
    BLOCK_PAIRS,
    LINE_LOGIC,
    WHAT_IF,
    LONG_WHAT_IF,
    DOPPELBLOCK_TECHNIQUES
} DoppelblockTechnique;

extern const char *const doppelblock_technique_names[DOPPELBLOCK_TECHNIQUES + 1];

/* The strongest view of a line that a level allows. */
LineStrength sight_of(Level level);

/* The level that finishes a puzzle, or LEVEL_EXTREME if `ceiling` does not. `memo` may be NULL. */
Level doppelblock_level(const Grid *puzzle, Level ceiling, Memo *memo);

/* As the same members of Kind. */
Grade doppelblock_grade(const Grid *givens, bool with_rating);
double doppelblock_effort(const Grid *givens, const Grid *solution, int rating);
void doppelblock_walk(const Grid *position, const Grid *givens, StepListener *listener, void *data);
void doppelblock_options(const Grid *position, Candidates *options);
