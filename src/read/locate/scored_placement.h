/* A placement with the judgement on it: its score, and how sure it is that a Sudoku stands there. */
#pragma once

#include "read/locate/evidence.h"

/* The score of a placement that cannot be right, even if the user names its range. */
#define IMPOSSIBLE_SCORE (-G_MAXDOUBLE)

typedef enum {
    CONFIDENCE_NONE,
    CONFIDENCE_DOUBTFUL, /* not filled like a Sudoku: kept only if it proves to hold a puzzle, or to belong to one */
    CONFIDENCE_LIKELY,
    CONFIDENCE_CERTAIN, /* no other reading of its cells need be tried */
} Confidence;

typedef struct {
    Placement placement;
    Confidence confidence;
    double score;
    int header_digits; /* that number its rows or columns */
    bool has_clashes;
    bool has_one_solution; /* false, too, if it scored too little for that to be asked */
    bool is_touched;       /* by digits, on a side that nothing bounds */
    bool is_drawn_apart;   /* its boxes are drawn, and the drawing ends at all four sides */
    bool stands_out;       /* it has the outline of a grid, so that to leave it out needs saying */
    bool is_mere_table;    /* it is undrawn or has just one value, so if it is doubtful it explains no digits */
    bool is_only_copy;     /* nothing speaks for it but that it repeats a puzzle's givens */
    bool could_be_chance;  /* chance would make as good a grid somewhere in any large table of small numbers */
    bool has_open_line;    /* undrawn, with a blank row or column that may be no part of it */
} ScoredPlacement;

ScoredPlacement score_placement(const Table *table, const Sheet *sheet, const Placement *placement,
                                PlacementContext context);
