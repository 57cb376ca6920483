/* The ladder: tries the techniques from the easiest up, and starts again from the bottom after every step. */
#pragma once

#include "engine/core/level.h"
#include "engine/sudoku/logic/bulk_singles.h"
#include "engine/sudoku/logic/techniques.h"

/* One way to look for a technique. */
typedef struct {
    Technique technique;
    Level level;
    int rating; /* tenths, on Sudoku Explainer's scale */
    Finder *find;
    int variant;
    bool is_direct; /* it counts for ratings only; see direct.c */
} LadderEntry;

/* Indexed by Technique, and ended by NULL. */
extern const char *const sudoku_technique_names[TECHNIQUE_COUNT + 1];

/* The entry of the easiest step of the lowest level, up to `ceiling`; NULL if there is none. */
const LadderEntry *ladder_step(const PencilGrid *grid, Level ceiling, Step *step);

/* The entry of the step with the lowest rating, which may belong to a higher level. */
const LadderEntry *ladder_step_by_rating(const PencilGrid *grid, Step *step);

typedef struct {
    Level level;         /* the highest that was needed; LEVEL_EXTREME if the ceiling was not enough */
    int rating;          /* of the hardest step taken */
    uint32_t techniques; /* a bit for each that was used */
} LadderResult;

/* Takes steps until the goal is met. */
LadderResult ladder_solve(PencilGrid *grid, Level ceiling, Goal goal);
