/* The options of a whole grid, narrowed line by line; and the complete solver. */
#pragma once

#include "engine/doppelblock/line.h"

typedef struct Memo Memo;

typedef struct {
    const Grid *puzzle; /* borrowed, for its shape and clues */
    Memo *memo;         /* borrowed; may be NULL */
    uint16_t options[MAX_CLUED_SIZE * MAX_CLUED_SIZE];
} CandidateGrid;

/* Remembers what lines of one size were filtered to. NULL if there is no memory, which only costs time. Use free(). */
Memo *memo_new(int size);

/* All the filtering that went through it: a measure of time that is the same on every machine. */
long memo_work(const Memo *memo);

void field_init(CandidateGrid *field, const Grid *puzzle, Memo *memo);
Line field_line(const CandidateGrid *field, int line);

enum { ALL_LINES = -1, ANY_ROUNDS = 1000 };

/*
 * Filters lines until none changes, starting with the two through `square` or with ALL_LINES. With fewer than
 * ANY_ROUNDS, all lines of a round see the grid as the round began, so that no rotation can change how many it takes.
 * Returns a line that cannot be filled, or -1.
 */
int field_narrow(CandidateGrid *field, LineStrength sight, int square, int rounds);

/* Options beyond one in each square. */
int field_surplus(const CandidateGrid *field);

/* As Kind.count_solutions. */
int doppelblock_count_solutions(const Grid *grid, int limit, long budget, Grid *first);
int count_with_memo(const Grid *grid, int limit, long budget, Grid *first, Memo *memo);
