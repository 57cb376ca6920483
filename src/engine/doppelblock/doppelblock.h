/*
 * Doppelblock as a kind of puzzle. Each row and column holds two blocks and the digits 1..n-2; a clue is the sum of the
 * digits between a line's blocks. A block is the value n-1. Lines are numbered rows first, then columns.
 */
#pragma once

#include "engine/core/kind.h"

extern const Kind doppelblock_kind;

/* The square at a position of a line. */
static inline int line_square(int size, int line, int position) {
    return line < size ? line * size + position : position * size + line - size;
}

static inline Unit line_unit(int size, int line) {
    return (Unit){line >= size, (uint8_t)(line < size ? line : line - size)};
}

static inline int largest_clue(int size) {
    return (size - 2) * (size - 1) / 2;
}

typedef struct {
    int blocks;
    int first, last; /* the positions of its first and last block */
    int sum;         /* between them, or NO_CLUE unless there are two with no blank between */
} LineSpan;

LineSpan line_span(const Grid *grid, int line);

/* A finished grid with every clue, from one with blocks or from a Latin square, whose two highest values become blocks.
 */
Grid doppelblock_finished(const Grid *grid);
