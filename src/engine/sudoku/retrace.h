/*
 * Logic up to `medium` on a 6x6 whose solution is known. It reaches what the ladder reaches in a small part of the
 * time, since it need only ask of each blank whether its true value can be seen yet.
 *
 * A set of squares is one word, row by row. A grid with upright boxes is read column by column, which lays them flat.
 */
#pragma once

#include "engine/core/level.h"
#include "engine/core/rules.h"
#include "engine/sudoku/sizes.h"

enum { RETRACED_SQUARES = SCARCE_SIZE * SCARCE_SIZE };

static inline uint64_t retraced_bit(Shape shape, int square) {
    bool is_upright = shape.box_rows > shape.box_columns;
    return (uint64_t)1 << (is_upright ? square % SCARCE_SIZE * SCARCE_SIZE + square / SCARCE_SIZE : square);
}

typedef struct {
    uint64_t others[CLASSIC_UNITS]; /* the other squares of its row, its column and its box */
    uint64_t peers;
} Neighbourhood;

/* A finished grid. */
typedef struct {
    Neighbourhood around[RETRACED_SQUARES];
    uint8_t digits[RETRACED_SQUARES];
    uint64_t of_digit[SCARCE_SIZE];
} Retracer;

/* A position on the way to it. */
typedef struct {
    uint64_t blanks;
    uint64_t open[SCARCE_SIZE]; /* where each digit may stand, of the squares that are blank */
} Trace;

void retracer_init(Retracer *retracer, const Grid *solution);

/* The position in which only these squares are filled. */
Trace trace_begin(const Retracer *retracer, uint64_t shown);

void trace_show(const Retracer *retracer, Trace *trace, uint64_t squares);

/* Takes steps up to `easy` or `medium`. True if they fill the grid. */
bool trace_advance(const Retracer *retracer, Trace *trace, Level ceiling);
