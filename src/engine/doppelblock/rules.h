/*
 * Doppelblock's rules. Each row and column holds two blocks and the digits 1..n-2; a clue is the sum of the digits
 * between a line's blocks. A block is the value n-1. Lines are numbered rows first, then columns.
 */
#pragma once

#include "engine/core/grid.h"
#include "engine/core/step.h"

enum { BLOCKS_IN_EACH_LINE = 2 };

/* The square at a position of a line. */
static inline int line_square(int size, int line, int position) {
    return line < size ? line * size + position : position * size + line - size;
}

/* How far each square of a line is from the next. */
static inline int line_stride(int size, int line) {
    return line < size ? 1 : size;
}

static inline Unit line_unit(int size, int line) {
    if (line < size)
        return (Unit){UNIT_ROW, (uint8_t)line};
    return (Unit){UNIT_COLUMN, (uint8_t)(line - size)};
}

/* The sum of all the digits. */
static inline int largest_clue(int size) {
    return (size - 2) * (size - 1) / 2;
}

typedef struct {
    int blocks;
    int first, last; /* the positions of its first and last block */
    int sum;         /* between them, or NO_CLUE unless there are two with no blank between */
} LineSpan;

LineSpan line_span(const Grid *grid, int line);

/* A finished grid with every clue, from one with blocks, or from a Latin square: its two highest values are blocks. */
Grid doppelblock_finished(const Grid *grid);

/* As Kind.conflicts. */
SquareSet doppelblock_conflicts(const Grid *grid);
