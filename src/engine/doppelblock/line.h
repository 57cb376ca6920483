/* What one line's clue and options allow, as seen with more or less care. */
#pragma once

#include "engine/core/grid.h"

/* Each square's options: bit v-1 for digit v, and bit n-2 for a block. A square with one option counts as filled. */
typedef struct {
    uint16_t options[MAX_CLUED_SIZE];
} Line;

typedef enum {
    SEE_DISTANCE, /* how far apart the blocks can be */
    SEE_SETS,     /* with both blocks known, which digits can stand inside and outside */
    SEE_PAIRS,    /* the same for each pair of squares that the blocks could take */
    SEE_ALL,      /* every arrangement of the whole line */
} LineStrength;

/* The options that survive. If the line cannot be filled, some square has none. */
Line line_filter(const Line *line, int size, int clue, LineStrength sight);

/* Crosses out what filled squares use up, and fills what has just enough places, until neither does more. */
Line line_singles(const Line *line, int size);
