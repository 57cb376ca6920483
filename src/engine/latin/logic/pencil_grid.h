/*
 * A position as a player with pencil marks sees it, kept both ways round:
 *
 *     candidates[square]     bit v-1 is set where the square may hold v
 *     places[unit][v - 1]    bit i is set where the unit's square number i may hold v
 *
 * Filled squares have no candidates, and a value that a unit already holds has no places there.
 */
#pragma once

#include "engine/core/bits.h"
#include "engine/core/rules.h"
#include "engine/core/step.h"
#include "engine/latin/logic/small_sets.h"

/* The two ends of the range of PencilGrid.acceptable_rating. */
enum { SHORTEST_CHAIN = 0, ANY_RATING = 1000 };

/* Where candidates have gone. A finder that found nothing before need only look there. */
typedef struct {
    uint64_t units; /* as in Rules.unit_bits */
    uint64_t digits;
} Changes;

enum { MAX_LADDER_ENTRIES = 48 };

typedef struct {
    const Rules *rules;    /* borrowed */
    const uint8_t *givens; /* borrowed; NULL unless the puzzle is known to have one solution */
    int acceptable_rating; /* a chain up to this rating will do, though a shorter one may exist */
    Changes latest;        /* since the ladder's last step */
    Changes focus;         /* for the finder in hand; outside the ladder it has everything */
    uint8_t values[MAX_SQUARES];
    uint16_t candidates[MAX_SQUARES];
    uint16_t places[MAX_UNITS][MAX_SIZE];
    Changes unseen[MAX_LADDER_ENTRIES]; /* since each of the ladder's entries last found nothing */
} PencilGrid;

#define ALL_CHANGES ((Changes){UINT64_MAX, UINT64_MAX})

static inline bool unit_is_in_focus(const PencilGrid *grid, int unit) {
    return grid->focus.units >> (unit & 63) & 1;
}

static inline unsigned digits_in_focus(const PencilGrid *grid) {
    return (unsigned)grid->focus.digits & grid->rules->full_set;
}

/* Begins with no givens known, and asks for the SHORTEST_CHAIN. */
void pencil_grid_init(PencilGrid *grid, const Rules *rules, const uint8_t *values);

/* The same, for a position whose candidates are known. */
void pencil_grid_init_marked(PencilGrid *grid, const Rules *rules, const uint8_t *values, const uint16_t *candidates);

static inline void pencil_grid_eliminate(PencilGrid *grid, int square, int value) {
    const Rules *rules = grid->rules;
    grid->candidates[square] &= (uint16_t)~value_bit(value);
    grid->latest.units |= rules->unit_bits[square];
    grid->latest.digits |= value_bit(value);
    for (int slot = 0; slot < rules->units_of_square[square]; slot++)
        grid->places[rules->unit_of[square][slot]][value - 1] &= (uint16_t) ~(1U << rules->position[square][slot]);
}

/* Copies only what its rules use, which is far less than the whole. The copy is not for the ladder. */
void pencil_grid_copy(PencilGrid *copy, const PencilGrid *grid);

static inline unsigned pencil_grid_possible(const PencilGrid *grid, int square) {
    return grid->candidates[square] | value_bit(grid->values[square]);
}

void pencil_grid_apply(PencilGrid *grid, const Step *step);

/* Places hidden singles until there are none. False if there were none. */
bool pencil_grid_place_hidden_singles(PencilGrid *grid);

/* The two places that a unit has for a value. */
void pencil_grid_two_places(const PencilGrid *grid, int unit, int digit, int squares[2]);

/* Adds to a step's pattern the squares at these positions of a unit. */
void add_to_pattern(const PencilGrid *grid, int unit, unsigned positions, Step *step);

/* Adds to a step the elimination of `values` from the squares at these positions of a unit. */
void add_eliminations(const PencilGrid *grid, int unit, unsigned positions, unsigned values, Step *step);

/* Adds to a step the elimination of a value from what sees all of two or more squares. False if nothing has it. */
bool add_peer_eliminations(const PencilGrid *grid, const int *squares, int count, int digit, Step *step);
