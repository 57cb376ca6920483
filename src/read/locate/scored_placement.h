/* A placement with the judgement on it: its score, and how sure it is that a Sudoku stands there. */
#pragma once

#include "read/locate/evidence.h"

/* The score of a placement that cannot be right, even if the user names its range. */
#define IMPOSSIBLE_SCORE (-G_MAXDOUBLE)

typedef enum {
    CONFIDENCE_NONE,
    CONFIDENCE_DOUBTFUL, /* drawn like a Sudoku but not filled like one: kept only if it proves to hold a puzzle */
    CONFIDENCE_LIKELY,
    CONFIDENCE_CERTAIN, /* no other reading of its cells need be tried */
} Confidence;

typedef struct {
    Placement placement;
    Confidence confidence;
    double score;
    bool could_be_chance; /* chance would make as good a grid somewhere in any large table of small numbers */
    bool has_open_line;   /* undrawn, with a blank row or column that may be no part of it */
} ScoredPlacement;

ScoredPlacement score_placement(const Table *table, const Sheet *sheet, const Placement *placement,
                                PlacementContext context);
