/* The moves of a shuffle, and the eight rotations and reflections that every kind has. */
#pragma once

#include "engine/core/random.h"

#include <stdbool.h>

typedef enum {
    MOVE_BANDS = 1,
    MOVE_STACKS = 2,
    MOVE_ROWS = 4,
    MOVE_COLUMNS = 8,
    MOVE_MIRROR = 16,
    MOVE_ROTATE = 32,
    MOVE_DIGITS = 64,
    ALL_MOVES = 127,
} Move;

typedef struct {
    bool swaps_axes, reverses_rows, reverses_columns;
} Turn;

/* A turn made of those of the moves that mirror and rotate. */
Turn turn_draw(Random *random, unsigned moves, bool allows_quarters);

/* The square that a turn brings to `square`. */
int turn_source(Turn turn, int size, int square);
