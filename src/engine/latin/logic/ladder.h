/* The ladder: tries the techniques from the easiest up, and starts again from the bottom after every step. */
#pragma once

#include "engine/core/level.h"
#include "engine/latin/logic/bulk_singles.h"
#include "engine/latin/logic/techniques.h"

enum {
    ONLY_PLAIN = 1 << 8,    /* in place of further rules: it is for shapes with none */
    ONLY_RATING = 1 << 9,   /* it counts for ratings alone; see direct.c */
    ONLY_SYMBOLS = 1 << 10, /* it is for shapes whose digits are no more than symbols */
};

/* One way to look for a technique. */
typedef struct {
    Technique technique;
    Level level;
    int rating; /* tenths, on Sudoku Explainer's scale */
    Finder *find;
    int variant;
    unsigned scope; /* the further rules of which a shape needs one, if any; and the flags above */
} LadderEntry;

/* Indexed by Technique, and ended by NULL. */
extern const char *const technique_names[TECHNIQUE_COUNT + 1];

/* Goes through the entries that suit a shape, by their ratings. It begins after NULL, and ends with NULL. */
const LadderEntry *ladder_next(Shape shape, const LadderEntry *entry);

/* The entry of the easiest step of the lowest level, up to `ceiling`; NULL if there is none. */
const LadderEntry *ladder_step(PencilGrid *grid, Level ceiling, Step *step);

/* The same among the steps from the level `lowest` up. */
const LadderEntry *ladder_step_between(PencilGrid *grid, Level lowest, Level ceiling, Step *step);

/* Whether there is a step of any of these techniques, which have a bit each. It is the lowest rated. */
bool ladder_step_among(const PencilGrid *grid, uint64_t techniques, Step *step);

/* The entry of the step with the lowest rating, which may belong to a higher level. */
const LadderEntry *ladder_step_by_rating(PencilGrid *grid, Step *step);

typedef struct {
    Level level;         /* the highest that was needed; LEVEL_EXTREME if the ceiling was not enough */
    int rating;          /* of the hardest step taken */
    uint64_t techniques; /* a bit for each that was used */
} LadderResult;

/* Takes steps until the goal is met, in a grid whose beginner's steps are all hidden singles. */
LadderResult ladder_solve(PencilGrid *grid, Level ceiling, Goal goal);
