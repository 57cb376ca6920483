/* The puzzles and solutions that have been used, to tell whether another is new. */
#pragma once

#include "engine/core/grid.h"

#include <glib.h>

/* The numbers by which a puzzle repeats another, or shares its solution. */
typedef struct {
    uint64_t puzzle, solution;
    bool has_solution;
} RepeatKeys;

/* `solution` is NULL for a puzzle that has not exactly one. */
RepeatKeys repeat_keys_of(const Grid *givens, const Grid *solution);

/* How much of a puzzle was used before, from least to most. */
typedef enum { REUSES_NOTHING, REUSES_SOLUTION, REUSES_PUZZLE } Reuse;

typedef struct {
    GHashTable *puzzles, *solutions;
} History;

void history_init(History *history);
void history_clear(History *history);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(History, history_clear)

/* False if the puzzle was there already. */
bool history_add(History *history, RepeatKeys keys);

Reuse history_reuse(const History *history, RepeatKeys keys);
