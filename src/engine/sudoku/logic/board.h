/*
 * A position as a player with pencil marks sees it, kept both ways round:
 *
 *     options[square]        bit v-1 is set where the square may hold v
 *     places[unit][v - 1]    bit i is set where the unit's square number i may hold v
 *
 * Filled squares have no options, and a value that a unit already holds has no places there.
 */
#pragma once

#include "engine/core/bits.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/logic/small_sets.h"

enum { ANY_RATING = 1000 };

typedef struct {
    const Geometry *geometry; /* borrowed */
    const uint8_t *givens;    /* borrowed; NULL unless the puzzle is known to have one solution */
    int settles_for; /* a chain up to this rating will do, though a shorter one may exist; 0 for the shortest */
    uint8_t values[MAX_SQUARES];
    uint16_t options[MAX_SQUARES];
    uint16_t places[MAX_UNITS][MAX_SIZE];
} Board;

void board_init(Board *board, const Geometry *geometry, const uint8_t *values);

static inline void board_eliminate(Board *board, int square, int value) {
    const Geometry *geometry = board->geometry;
    board->options[square] &= (uint16_t)~value_bit(value);
    for (int type = 0; type < UNIT_TYPES; type++)
        board->places[geometry->unit_of[square][type]][value - 1] &=
            (uint16_t) ~(1U << geometry->position[square][type]);
}

/* Bit u is set for each of a square's three units u, so two squares share a unit where these sets meet. */
static inline uint64_t board_units(const Board *board, int square) {
    const uint8_t *units = board->geometry->unit_of[square];
    return (uint64_t)1 << units[UNIT_ROW] | (uint64_t)1 << units[UNIT_COLUMN] | (uint64_t)1 << units[UNIT_BOX];
}

void board_place(Board *board, int square, int value);
void board_apply(Board *board, const Step *step);

/* Places hidden singles until there are none. False if there were none. */
bool board_place_hidden_singles(Board *board);

/* The two places that a unit has for a value. */
void board_pair(const Board *board, int unit, int digit, int squares[2]);

/* Adds to a step's pattern the squares at these positions of a unit. */
void board_show(const Board *board, int unit, unsigned positions, Step *step);

/* Adds to a step the elimination of `values` from the squares at these positions of a unit, where they are options. */
void board_strike(const Board *board, int unit, unsigned positions, unsigned values, Step *step);

/* Adds the elimination of a value from the squares that see all of these. False if none has it. */
bool board_strike_seen(const Board *board, const int *squares, int count, int digit, Step *step);
