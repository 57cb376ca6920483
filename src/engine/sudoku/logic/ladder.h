/* The ladder: tries the techniques from the easiest up, and starts again from the bottom after every step. */
#pragma once

#include "engine/core/level.h"
#include "engine/sudoku/logic/sweep.h"
#include "engine/sudoku/logic/techniques.h"

typedef struct {
    Technique technique;
    Level level;
    int rating; /* tenths, on Sudoku Explainer's scale */
    Finder *find;
    int variant;
    bool is_direct;
} Rung;

extern const char *const technique_names[TECHNIQUE_COUNT + 1];

/* The rung of the easiest step of the lowest level, up to `ceiling`; NULL if there is none. */
const Rung *ladder_step(const Board *board, Level ceiling, Step *step);

/* The rung of the step with the lowest rating, which may belong to a higher level. */
const Rung *ladder_step_by_rating(const Board *board, Step *step);

typedef struct {
    Level level;         /* the highest that was needed; LEVEL_EXTREME if the ceiling was not enough */
    int rating;          /* of the hardest step taken */
    uint32_t techniques; /* a bit for each that was used */
} Climb;

/* Takes steps until the goal is met. */
Climb ladder_climb(Board *board, Level ceiling, Goal goal);
