/* The candidates of a whole Doppelblock grid, narrowed line by line. */
#pragma once

#include "engine/doppelblock/line_cache.h"
#include "engine/doppelblock/line_filter.h"

typedef struct {
    const Grid *puzzle; /* borrowed, for its shape and clues */
    LineCache *cache;   /* borrowed; may be NULL, which only costs time */
    uint16_t candidates[MAX_CLUED_SIZE * MAX_CLUED_SIZE];
} CandidateGrid;

enum { ALL_LINES = -1, NO_LINE = -1, ANY_ROUNDS = 1000 };

/* A filled square has its value as its one candidate, and a blank one has every value. */
void candidate_grid_init(CandidateGrid *grid, const Grid *puzzle, LineCache *cache);

LineCandidates candidate_grid_line(const CandidateGrid *grid, int line);

/*
 * Filters lines until none changes, starting with the two through `square` or with ALL_LINES. With fewer than
 * ANY_ROUNDS, all lines of a round see the grid as the round began, so that no rotation can change how many it takes.
 * Returns a line that cannot be filled, or NO_LINE.
 */
int candidate_grid_narrow(CandidateGrid *grid, LineStrength strength, int square, int rounds);

/* A what-if: narrows a copy, `outcome`, in which the square holds the value. Returns the same as above. */
int candidate_grid_suppose(const CandidateGrid *grid, int square, int value, int rounds, CandidateGrid *outcome);

/* How many candidates there are beyond one in each square. */
int candidate_grid_surplus(const CandidateGrid *grid);
