/* A candidate is a placement with a score: the sum of its evidence, in roughly natural-log odds of being a grid. */
#pragma once

#include "read/locate/squares.h"
#include "read/quick_count.h"

typedef enum {
    STANDING_REJECTED,
    STANDING_DOUBTFUL, /* drawn like a Sudoku but not filled like one: kept only if it proves to hold a puzzle */
    STANDING_LIKELY,
    STANDING_CERTAIN, /* no other reading of its cells need be tried */
} Standing;

typedef struct {
    Placement placement;
    Standing standing;
    double score;
    bool is_slight;     /* chance would make as good a grid somewhere in any large table of small numbers */
    bool has_open_line; /* undrawn, with a blank row or column that may be no part of it */
} ScoredPlacement;

/* What is known of a placement from outside its window. */
typedef struct {
    bool is_named;       /* a defined name or the user gives its range */
    bool is_whole_sheet; /* the sheet has no digit outside it */
    bool boxes_are_set;  /* the user gave its boxes */
    bool follows[AXES];  /* a chosen grid ends just above it, and just to its left */
} Hints;

ScoredPlacement candidate_weigh(const Table *table, const Sheet *sheet, const Placement *placement, Hints hints);

/* Whether squares are a solver's or a player's list of options rather than a position. */
bool squares_are_candidates(const Squares *squares);
