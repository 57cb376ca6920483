/* Gives each pupil their puzzles and a code, which do not depend on the pupil's place in the roster. */
#pragma once

#include "batch/generator.h"
#include "classroom/class_key.h"
#include "classroom/roster.h"

/* Some puzzles of one sort, for one pupil. */
typedef struct {
    guint place;     /* of the pupil in the roster */
    Request request; /* resolved; none for a chosen puzzle */
    int count;
    bool has_own_count;     /* unlike the class's, whose puzzles it must not change */
    const Analysis *chosen; /* the teacher's own puzzle, and then the count is 1; or NULL */
} Portion;

typedef struct {
    const GArray *portions; /* of Portion: each pupil's in their order, and the pupils in the roster's */
    bool is_same;           /* pupils of one level get shuffles of the same puzzles */

    /* Set by assign_puzzles(), if it fails: for what, how many puzzles that needed, and how many it had made. */
    Request failed;
    long needed, made;
} Assignment;

/* How many puzzles have to be made, at most. */
long assignment_need(const Assignment *assignment);

/*
 * Adds `pupils`, which are Pupil, to the key in the roster's order. They get no code that it has, and no new puzzle;
 * but it is of its puzzles that they get shuffles.
 */
GeneratorOutcome assign_puzzles(Assignment *assignment, const GArray *pupils, Generator *generator, ClassKey *key);
