/* What the readers' rules of thumb share: the sizes at which they change, and exact fractions of whole counts. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    SMALLEST_SUDOKU = 4,
    LARGEST_CHANCE_SIZE = 6, /* up to here, grids that keep the rules turn up by chance */
    USUAL_SIZE = 9,
    USUAL_SQUARES = USUAL_SIZE * USUAL_SIZE,
    HIGHEST_DIGIT = 9, /* a higher value takes a letter, or two digits */
    FEWEST_GIVENS = 4, /* of any Sudoku with one solution */
    NEIGHBOURS = 200,  /* on either side of a grid, among which its puzzle is looked for by likeness */
};

typedef struct {
    int numerator, denominator;
} Fraction;

#define ONE_HALF ((Fraction){1, 2})

/* Rounded down. */
static inline int fraction_of(Fraction fraction, int whole) {
    return whole * fraction.numerator / fraction.denominator;
}

static inline bool is_at_least(int64_t part, Fraction fraction, int64_t whole) {
    return part * fraction.denominator >= whole * fraction.numerator;
}

static inline bool is_at_most(int64_t part, Fraction fraction, int64_t whole) {
    return part * fraction.denominator <= whole * fraction.numerator;
}

static inline bool is_majority(int64_t part, int64_t whole) {
    return !is_at_most(part, ONE_HALF, whole);
}

/* With fewer digits than this, their values say nothing of whether a grid is a puzzle. */
static inline int fewest_telling_digits(int size) {
    int tenth = size * size / 10;
    return tenth > FEWEST_GIVENS ? tenth : FEWEST_GIVENS;
}
