/* What one line's clue and candidates allow, by weaker or stronger reasoning. */
#pragma once

#include "engine/core/grid.h"

/*
 * The candidates of each square of a line of n. A square with one candidate counts as filled.
 *
 *     bit     n-2    n-3  ...  1  0
 *     value  block   n-2  ...  2  1
 */
typedef struct {
    uint16_t at[MAX_CLUED_SIZE];
} LineCandidates;

typedef enum {
    STRENGTH_DISTANCE, /* how far apart the blocks can be */
    STRENGTH_SETS,     /* with both blocks known, which digits can stand inside and outside */
    STRENGTH_PAIRS,    /* the same for each pair of squares that the blocks could take */
    STRENGTH_COMPLETE, /* every arrangement of the whole line */
} LineStrength;

/* The candidates that survive. If the line cannot be filled, some square has none. */
LineCandidates line_filter(const LineCandidates *line, int size, int clue, LineStrength strength);

/* Eliminates what filled squares use up, and fills what has just enough places, until neither does more. */
LineCandidates line_filter_singles(const LineCandidates *line, int size);
