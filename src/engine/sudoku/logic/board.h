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

typedef struct {
    const Geometry *geometry; /* borrowed */
    uint8_t values[MAX_SQUARES];
    uint16_t options[MAX_SQUARES];
    uint16_t places[MAX_UNITS][MAX_SIZE];
} Board;

void board_init(Board *board, const Geometry *geometry, const uint8_t *values);
void board_eliminate(Board *board, int square, int value);
void board_place(Board *board, int square, int value);
void board_apply(Board *board, const Step *step);

/* Adds to a step's pattern the squares at these positions of a unit. */
void board_show(const Board *board, int unit, unsigned positions, Step *step);

/* Adds to a step the elimination of `values` from the squares at these positions of a unit, where they are options. */
void board_strike(const Board *board, int unit, unsigned positions, unsigned values, Step *step);
