/* One deduction as data. Grading, generating and hints all use these; the wording lives with the output. */
#pragma once

#include "engine/core/bits.h"
#include "engine/core/grid.h"

enum { MAX_STEP_UNITS = 4, MAX_ELIMINATIONS = 64, MAX_CHAIN = 64 };

/* A value in a square: placed, or still possible. */
typedef struct {
    uint8_t square, value;
} Candidate;

typedef enum { UNIT_ROW, UNIT_COLUMN, UNIT_BOX, UNIT_TYPES } UnitType;

/* A row, column or box, counted from 0 in reading order. */
typedef struct {
    uint8_t type, index;
} Unit;

bool unit_holds(Unit unit, Shape shape, int square);

typedef struct {
    int technique;     /* in the kind's own list */
    int rating;        /* tenths of a point */
    unsigned values;   /* the values that the pattern is about */
    SquareSet pattern; /* the squares that show it */
    int base_count, cover_count;
    Unit base[MAX_STEP_UNITS];  /* where the pattern is seen */
    Unit cover[MAX_STEP_UNITS]; /* where it takes effect, if that is elsewhere */
    Candidate place;            /* value 0 if the step only eliminates */
    bool follows_eliminations;  /* the placement would not hold without earlier steps */
    bool rests_on_all;          /* it may depend on any candidate, not only on those of its pattern and units */
    int elimination_count;
    Candidate eliminations[MAX_ELIMINATIONS];
    int chain_length;
    Candidate chain[MAX_CHAIN]; /* for patterns that are read in order */
} Step;

static inline Candidate candidate_at(int square, int value) {
    return (Candidate){(uint8_t)square, (uint8_t)value};
}

/* Empties a step, leaving its long lists untouched. */
void step_begin(Step *step, int technique, int rating);

static inline void step_add_base(Step *step, Unit unit) {
    step->base[step->base_count++] = unit;
}

static inline void step_add_cover(Step *step, Unit unit) {
    step->cover[step->cover_count++] = unit;
}

/* Makes the step a placement whose whole pattern is that value in that square. */
static inline void step_place_single(Step *step, int square, int value) {
    step->place = candidate_at(square, value);
    step->values = value_bit(value);
    set_add(&step->pattern, square);
}

/* Adds the elimination of each of `values` from a square. What does not fit is left for a later step. */
void step_eliminate(Step *step, int square, unsigned values);

/* Adds a candidate to the chain, and its square to the pattern. */
void step_link(Step *step, int square, int value);

/* Receives each step of a walk; false ends the walk. */
typedef bool StepListener(const Step *step, void *data);

/* The values that a player has ruled out of each square. */
typedef struct {
    uint16_t of_square[MAX_SQUARES];
} StruckOut;

/* What the rules alone leave possible in a position. */
typedef struct {
    uint16_t of_square[MAX_SQUARES];
    uint16_t without_place[UNIT_TYPES][MAX_SIZE]; /* values that a unit lacks, and has no place for */
} Candidates;
