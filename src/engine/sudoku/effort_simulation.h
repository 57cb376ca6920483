/* The simulation behind effort.c. effort_core.h has the method, whose builds all play alike. */
#pragma once

#include "engine/core/rules.h"

enum {
    PLAYERS = 128,          /* a multiple of 32, and at most 256 */
    FINISHING_PLAYERS = 16, /* only so many play the last turns, which cost little and much the same for everyone */
    BOX_WEIGHT = 84,        /* the weight of a single in a box; the most that keeps a 16x16's total within 15 bits */
    NAKED_SCALE = 10        /* naked singles weigh so little that they are counted in tenths */
};

typedef struct {
    uint16_t unit_draw, digit_draw; /* random fractions of 65536, from which the players' draws are spread */
    float cost; /* for a player whose singles weigh w, the turn adds cost / (w / BOX_WEIGHT + 0.5) */
} TurnPlan;

/*
 * Either kind of choice is an index into Simulation.moves, so that making it needs no branch:
 *
 *     | unit * MAX_SIZE + digit: where the solution has that digit | FIRST_BLANK + i: the puzzle's blank number i |
 *
 * A move fills one lane:
 *
 *     bit   15 ... 12 | 11 ... 8 | 7 ... 4 | 3 ... 0
 *             digit   |    box   |  column |   row
 */
enum { FIRST_BLANK = MAX_UNITS * MAX_SIZE };
enum { MOVE_FIELD_BITS = 4, MOVE_FIELD_MASK = 15, MOVE_DIGIT_SHIFT = CLASSIC_UNITS * MOVE_FIELD_BITS };

typedef struct {
    uint16_t missing[MAX_UNITS]; /* the values that a unit is not given */
    uint16_t moves[FIRST_BLANK + MAX_PLAIN_SQUARES];
    uint8_t blanks[MAX_PLAIN_SQUARES];
    int blank_count;
    int shared_turns; /* those that everyone plays */
    TurnPlan turns[MAX_PLAIN_SQUARES];
    Rules rules; /* last, since it needs no clearing */
} Simulation;

void effort_prepare(Simulation *simulation, const Grid *givens, const Grid *solution);

/* Gives each player's total, with vectors of 128 bits, which compilers can make for any processor. */
void effort_play_portable(const Simulation *simulation, float totals[PLAYERS]);

/* The same with wider ones. These return false, having done nothing, on a processor without them. */
bool effort_play_avx2(const Simulation *simulation, float totals[PLAYERS]);
bool effort_play_avx512(const Simulation *simulation, float totals[PLAYERS]);
