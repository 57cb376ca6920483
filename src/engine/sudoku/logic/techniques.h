/*
 * The techniques, one file to a family. A finder looks for its pattern on a grid, and fills in a step that
 * step_begin() has emptied. It returns true only for a step that places or eliminates something.
 */
#pragma once

#include "engine/sudoku/logic/pencil_grid.h"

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
    BUG, /* "bivalue universal grave"; see uniqueness.c */
    W_WING,
    X_CHAIN,
    XY_CHAIN,
    ALTERNATING_CHAIN,
    FORCING_CHAIN,
    TECHNIQUE_COUNT
} Technique;

/* In tenths. A chain's rating rises from these with its length. The ladder's table has the other ratings. */
enum { LINE_SINGLE_RATING = 15, X_CHAIN_RATING = 66, ALTERNATING_CHAIN_RATING = 70 };

/* `variant` picks among a family's members; each finder says how. */
typedef bool Finder(const PencilGrid *grid, int variant, Step *step);

/* The variants of the finders that look either in rows and columns or in boxes. */
enum { SEARCH_LINES, SEARCH_BOXES };

/* singles.c; a hidden single's variant says where to look */
Finder find_last_square, find_hidden_single, find_naked_single;

/* locked.c; pointing is found by SEARCH_BOXES, and claiming by SEARCH_LINES */
Finder find_locked;

/* Tries each value of each box against its lines, or of each line against its box, until `test` holds. */
typedef bool CrossingTest(const PencilGrid *grid, int base, int digit, UnitType cover_type, Step *step);
bool for_each_crossing(const PencilGrid *grid, bool from_boxes, CrossingTest *test, Step *step);

/* subsets.c; the variant is the number of squares */
Finder find_naked_subset, find_hidden_subset;

/* direct.c; variants as above */
Finder find_direct_locked, find_direct_hidden_subset;

/* fish.c; the variant is the number of lines */
Finder find_fish;

/* strong_links.c; the variant is the Technique. The chain is the four squares from end to end. */
Finder find_two_links;

/*
 * wings.c; the variant is the pivot's number of candidates, and the chain is the pivot, then each wing with the value
 * that it shares with the pivot. A W-wing's chain is its squares from end to end, with the linking value.
 */
Finder find_wing, find_w_wing;

/* uniqueness.c; a rectangle's chain is its corners */
Finder find_unique_rectangle, find_bug;

/* chains.c; the chain is false, true, false ... candidates */
enum { CHAIN_ANY_VALUES, CHAIN_ONE_VALUE };
Finder find_chain;

/* forcing.c; the chain is the supposed candidate and the placements that follow */
Finder find_forcing_chain;
