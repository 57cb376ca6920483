/* Gives each pupil puzzles of their level. */
#pragma once

#include "batch/generator.h"
#include "classroom/key.h"
#include "classroom/roster.h"

typedef struct {
    Request requests[LEVEL_EXTREME]; /* settled, for each level that a pupil has */
    int count;                       /* of puzzles for each pupil */
    bool is_same;                    /* pupils of one level get shuffles of the same puzzles */
    uint64_t seed;

    /* Set by assign_puzzles(): */
    Level failed_level;
    long made;
    int fewest_shuffles; /* if they ran out, and so were handed out twice; else 0 */
} Assignment;

/* How many different puzzles a level needs. */
long assignment_need(const Assignment *assignment, const GArray *pupils, Level level);

/* Fills the key, in the roster's order. Every pupil must have a level. */
Outcome assign_puzzles(Assignment *assignment, const GArray *pupils, Generator *generator, Key *key);
