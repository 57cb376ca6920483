/*
 * The techniques, one file to a family. A finder looks for its pattern on a board, and fills in a step that
 * step_begin() has emptied. It returns true only for a step that places or eliminates something.
 */
#pragma once

#include "engine/sudoku/logic/board.h"

typedef enum {
    LAST_SQUARE,
    HIDDEN_SINGLE,
    NAKED_SINGLE,
    POINTING,
    CLAIMING,
    NAKED_PAIR,
    HIDDEN_PAIR,
    TECHNIQUE_COUNT
} Technique;

/* `variant` picks among a family's members; each finder says how. */
typedef bool Finder(const Board *board, int variant, Step *step);

/* singles.c; a hidden single's variant is true in a box and false in a line */
Finder find_last_square, find_hidden_single, find_naked_single;

/* locked.c; the variant is true for pointing and false for claiming */
Finder find_locked;

/* subsets.c; the variant is the number of squares */
Finder find_naked_subset, find_hidden_subset;
