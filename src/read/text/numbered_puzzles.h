/* Puzzles with a number in their title, kept back in order, in case their solutions follow at the end. */
#pragma once

#include "model/located_grid.h"

#include <glib.h>

typedef struct {
    int number;
    LocatedGrid puzzle; /* `has_entry` once its solution has come */
    Grid solution;
    long solution_line;
} NumberedPuzzle;

/* A queue of them begins as zeros, and holds no memory while it is empty. */
void numbered_puzzles_add(GQueue *puzzles, int number, const LocatedGrid *puzzle);

/* Gives a solution to the first puzzle of its number and size that has none. False if there is no such puzzle. */
bool numbered_puzzles_answer(GQueue *puzzles, int number, const Grid *solution, long line);

/* Whether the first need wait no longer: it has its solution, or too many have come after it. */
bool numbered_puzzles_first_is_due(const GQueue *puzzles);
