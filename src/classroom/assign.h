/* Gives each pupil puzzles of their level and a code, which do not depend on the pupil's place in the roster. */
#pragma once

#include "batch/generator.h"
#include "classroom/class_key.h"
#include "classroom/roster.h"

typedef struct {
    Request requests[LEVEL_EXTREME]; /* resolved, for each level that a pupil has */
    int count;                       /* of puzzles for each pupil */
    bool is_same;                    /* pupils of one level get shuffles of the same puzzles */

    /* Set by assign_puzzles(). If it fails: at which level, and how many puzzles it had made of that. */
    Level failed_level;
    long made;
    int fewest_shuffles; /* that were given out of any puzzle of which two pupils have the same; else 0 */
} Assignment;

/* How many different puzzles a level needs. `pupils` are Pupil. */
long assignment_need(const Assignment *assignment, const GArray *pupils, Level level);

/* Fills the key, in the roster's order. Every pupil must have a level. */
GeneratorOutcome assign_puzzles(Assignment *assignment, const GArray *pupils, Generator *generator, ClassKey *key);
