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
    X_WING,
    NAKED_TRIPLE,
    SWORDFISH,
    HIDDEN_TRIPLE,
    SKYSCRAPER,
    KITE,
    TURBOT_FISH,
    XY_WING,
    XYZ_WING,
    UNIQUE_RECTANGLE,
    NAKED_QUAD,
    JELLYFISH,
    HIDDEN_QUAD,
    BUG,
    W_WING,
    X_CHAIN,
    XY_CHAIN,
    ALTERNATING_CHAIN,
    FORCING_CHAIN,
    TECHNIQUE_COUNT
} Technique;

/* `variant` picks among a family's members; each finder says how. */
typedef bool Finder(const Board *board, int variant, Step *step);

/* singles.c; a hidden single's variant is true in a box and false in a line */
Finder find_last_square, find_hidden_single, find_naked_single;

/* locked.c; the variant is true for pointing and false for claiming */
Finder find_locked;

/* Tries each value of each box against its lines, or of each line against its box, until `test` holds. */
typedef bool CrossingTest(const Board *board, int base, int digit, UnitType cover_type, Step *step);
bool for_each_crossing(const Board *board, bool from_boxes, CrossingTest *test, Step *step);

/* subsets.c; the variant is the number of squares */
Finder find_naked_subset, find_hidden_subset;

/* direct.c; variants as above */
Finder find_direct_locked, find_direct_hidden_subset;

/* fish.c; the variant is the number of lines */
Finder find_fish;

/* strong_links.c; the variant is the Technique. The chain is the four squares from end to end. */
Finder find_two_links;

/*
 * wings.c; the variant is the pivot's number of options, and the chain is the pivot, then each wing with the value
 * that it shares with the pivot. A W-wing's chain is its squares from end to end, with the linking value.
 */
Finder find_wing, find_w_wing;

/* uniqueness.c; a rectangle's chain is its corners */
Finder find_unique_rectangle, find_bug;

/* chains.c; the variant is true for one value only. The chain is false, true, false ... options. */
Finder find_chain;

/* forcing.c; the chain is the supposed option and the placements that follow */
Finder find_forcing_chain;
