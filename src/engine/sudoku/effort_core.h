/*
 * The body of the simulation, for a file that has defined LANES as 8, 16 or 32. A group plays in step, each player in
 * one lane of every vector, and a lane holds a number or a set of values:
 *
 *     lane                    0           1               LANES - 1        bit   15  ...  2  1  0
 *     candidates[square]   | player p  | player p+1 | ... |         |      value 16  ...  3  2  1
 *     missing[unit]        | player p  | player p+1 | ... |         |
 *
 * Players are in different positions, so each turn finds all the singles afresh, without a branch.
 */
#pragma once

#include "engine/sudoku/effort_lanes.h"
#include "engine/sudoku/effort_simulation.h"

#include <string.h>

enum { HALF_BOX_WEIGHT = BOX_WEIGHT * NAKED_SCALE / 2 };
enum { SAME_VALUE_BONUS = 3 }; /* players stay with the value that they have just placed: it counts four times */

/* By a unit's blanks, less one: 2 * BOX_WEIGHT over them, and 0.3 * BOX_WEIGHT * NAKED_SCALE over them. */
static const uint8_t line_weights[MAX_SIZE] = {168, 84, 56, 42, 34, 28, 24, 21, 19, 17, 15, 14, 13, 12, 11, 11};
static const uint8_t naked_weights[MAX_SIZE] = {252, 126, 84, 63, 50, 42, 36, 31, 28, 25, 22, 21, 19, 18, 16, 15};

typedef struct {
    Lanes last; /* the value just placed, as a set */
    Lanes missing[MAX_UNITS];
    Lanes blanks[MAX_UNITS]; /* less one, as the tables above take them */
    Lanes candidates[MAX_PLAIN_SQUARES];
    Lanes singles[MAX_UNITS]; /* values with one place in the unit */
} PlayerGroup;

/* Fractions of 65536 whose multiples, wrapped, spread evenly: those of the golden ratio and the square root of 2. */
enum { GOLDEN_RATIO_16 = 40503, ROOT_TWO_16 = 27145 };

/* How many players have come to a turn so far, by an 8-bit hash of the weight that they found there. */
typedef uint8_t Visits[256];

typedef struct {
    Lanes unit, digit; /* fractions of 65536 */
} Draws;

/*
 * Players who find the same weight mostly face the same choice, so they take successive points of an even sequence,
 * and each single gets its due share of them. The turn's random start keeps every draw uniform, whatever came before.
 */
VECTOR_INLINE Draws stratified_draws(const TurnPlan *turn, Visits visits, Lanes weight) {
    Lanes hash = weight * GOLDEN_RATIO_16;
    Lanes slot = hash >> 8;
    Lanes earlier = {0};
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++)
        earlier[lane] = visits[slot[lane]]++;
    Lanes unit = earlier * GOLDEN_RATIO_16 + slot * ROOT_TWO_16 + turn->unit_draw;
    Lanes digit = earlier * ROOT_TWO_16 + hash + turn->digit_draw;
    return (Draws){unit, digit};
}

/* The values that just one square has, in a rectangle of a grid `size` wide. */
VECTOR_INLINE Lanes singles_in(const Lanes *corner, int height, int width, int size) {
    Lanes once = {0};
    Lanes twice = {0};
#pragma GCC unroll 9
    for (int i = 0; i < height * width; i++) {
        Lanes candidates = corner[i / width * size + i % width];
        twice |= once & candidates;
        once |= candidates;
    }
    return once & ~twice;
}

VECTOR_INLINE void find_singles(PlayerGroup *group, int box_rows, int box_columns) {
    int size = box_rows * box_columns;
    const Lanes *in_column = &group->missing[UNIT_COLUMN * size];
    for (int row = 0; row < size; row++) {
        Lanes *candidates = &group->candidates[row * size];
        const Lanes *in_box = &group->missing[UNIT_BOX * size + row - row % box_rows];
        Lanes in_row = group->missing[row];
#pragma GCC unroll 9
        for (int column = 0; column < size; column++)
            candidates[column] &= in_row & in_box[column / box_columns] & in_column[column];
        group->singles[row] = singles_in(candidates, 1, size, size);
    }
    for (int i = 0; i < size; i++) {
        int corner = (i - i % box_rows) * size + i % box_rows * box_columns;
        group->singles[UNIT_COLUMN * size + i] = singles_in(&group->candidates[i], size, 1, size);
        group->singles[UNIT_BOX * size + i] = singles_in(&group->candidates[corner], box_rows, box_columns, size);
    }
}

VECTOR_INLINE Lanes count_with_bonus(const PlayerGroup *group, Lanes singles) {
    return count_bits(singles) + (~(Lanes)((singles & group->last) == 0) & SAME_VALUE_BONUS);
}

/* The weight of all the hidden singles. `before` receives, for each unit, that of the units before it. */
VECTOR_INLINE Lanes weigh(const PlayerGroup *group, int size, Lanes *before) {
    Lanes sum = {0};
#pragma GCC unroll 27
    for (int unit = 0; unit < CLASSIC_UNITS * size; unit++) {
        before[unit] = sum;
        Lanes each = unit < UNIT_BOX * size ? look_up(line_weights, group->blanks[unit]) : in_all_lanes(BOX_WEIGHT);
        sum += each * count_with_bonus(group, group->singles[unit]);
    }
    return sum;
}

/* The unit whose share of the weight holds `drawn`. `singles` receives its singles. */
VECTOR_INLINE Lanes unit_at(const PlayerGroup *group, int size, const Lanes *before, Lanes drawn, Lanes *singles) {
    Lanes chosen = in_all_lanes(CLASSIC_UNITS * size - 1);
    Lanes values = group->singles[0];
#pragma GCC unroll 27
    for (int unit = 1; unit < CLASSIC_UNITS * size; unit++) {
        Lanes is_beyond = exceeds(before[unit], drawn);
        chosen += is_beyond;
        values ^= ~is_beyond & (group->singles[unit] ^ group->singles[unit - 1]);
    }
    *singles = values;
    return chosen;
}

/* Draws one of a unit's singles. A draw beyond their number falls to the bonus. */
VECTOR_INLINE Lanes draw_digit(const PlayerGroup *group, int size, Lanes draw, Lanes singles) {
    Lanes skipped = share_of(draw, count_with_bonus(group, singles));
#pragma GCC unroll 9
    for (int i = 0; i < size; i++)
        singles &= singles + exceeds(skipped, in_all_lanes(i));
    singles |= (Lanes)(singles == 0) & group->last;
    return count_bits(~singles & (singles - 1));
}

/* Draws one of the squares with the fewest candidates. `weight` receives that of the naked singles. */
VECTOR_INLINE Lanes draw_square_with_fewest(const PlayerGroup *group, const Simulation *simulation, Lanes draw,
                                            Lanes *weight) {
    enum { ONE_CANDIDATE = 31 }; /* the low five bits of -1 */
    Lanes in_unit[MAX_UNITS];
    for (int unit = 0; unit < simulation->rules.units; unit++)
        in_unit[unit] = look_up(naked_weights, group->blanks[unit]);
    Lanes scarcity[MAX_PLAIN_SQUARES]; /* ONE_CANDIDATE, one less for two ... and 0 for a filled square */
    Lanes scarcest = {0};
    Lanes sum = {0};
    for (int i = 0; i < simulation->blank_count; i++) {
        const uint8_t *units = simulation->rules.unit_of[simulation->blanks[i]];
        scarcity[i] = -count_bits(group->candidates[simulation->blanks[i]]) & ONE_CANDIDATE;
        scarcest = larger(scarcest, scarcity[i]);
        Lanes in_fullest_unit = larger(larger(in_unit[units[0]], in_unit[units[1]]), in_unit[units[2]]);
        sum += (Lanes)(scarcity[i] == ONE_CANDIDATE) & in_fullest_unit;
    }
    Lanes ties[MAX_PLAIN_SQUARES]; /* up to and including each blank */
    Lanes count = {0};
    for (int i = 0; i < simulation->blank_count; i++) {
        count -= (Lanes)(scarcity[i] == scarcest);
        ties[i] = count;
    }
    Lanes drawn = share_of(draw, count);
    Lanes chosen = in_all_lanes(simulation->blank_count);
    for (int i = 0; i < simulation->blank_count; i++)
        chosen += exceeds(ties[i], drawn);
    *weight = sum;
    return chosen;
}

/* The square's peers lose the value in find_singles(). */
VECTOR_INLINE void place(PlayerGroup *group, const Simulation *simulation, int size, Lanes choices) {
    static const uint8_t low_bit[MAX_SIZE] = {1, 2, 4, 8, 16, 32, 64, 128};
    static const uint8_t high_bit[MAX_SIZE] = {[8] = 1, 2, 4, 8, 16, 32, 64, 128};
    Lanes moves = {0};
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++)
        moves[lane] = simulation->moves[choices[lane]];
    Lanes squares = (moves & MOVE_FIELD_MASK) * (uint16_t)size + (moves >> MOVE_FIELD_BITS & MOVE_FIELD_MASK);
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++)
        group->candidates[squares[lane]][lane] = 0;
    Lanes digit = moves >> MOVE_DIGIT_SHIFT;
    Lanes value = look_up(low_bit, digit) | look_up(high_bit, digit) << 8;
    group->last = value;
    for (int type = 0; type < CLASSIC_UNITS; type++, moves >>= MOVE_FIELD_BITS) {
#pragma GCC unroll 9
        for (int i = 0; i < size; i++) {
            Lanes is_here = (Lanes)((moves & MOVE_FIELD_MASK) == (uint16_t)i);
            group->missing[type * size + i] &= ~(is_here & value);
            group->blanks[type * size + i] += is_here;
        }
    }
}

VECTOR_INLINE void take_turn(PlayerGroup *group, const Simulation *simulation, const TurnPlan *turn, Visits visits,
                             Shape shape, float *restrict totals) {
    find_singles(group, shape.box_rows, shape.box_columns);
    Lanes before[MAX_UNITS];
    Lanes weight = weigh(group, shape.size, before);
    Draws draws = stratified_draws(turn, visits, weight);
    Lanes singles;
    Lanes unit = unit_at(group, shape.size, before, share_of(draws.unit, weight), &singles);
    Lanes digit = draw_digit(group, shape.size, draws.digit, singles);
    Lanes is_stuck = (Lanes)(weight == 0);
    Lanes naked_weight = {0};
    Lanes blank = {0};
    if (any_lane(is_stuck))
        blank = draw_square_with_fewest(group, simulation, draws.unit, &naked_weight);
    naked_weight &= is_stuck;
    float cost = turn->cost * (BOX_WEIGHT * NAKED_SCALE);
    for (int lane = 0; lane < LANES; lane++)
        totals[lane] += cost / (float)(weight[lane] * NAKED_SCALE + naked_weight[lane] + HALF_BOX_WEIGHT);
    place(group, simulation, shape.size, either(is_stuck, blank + FIRST_BLANK, unit * MAX_SIZE + digit % MAX_SIZE));
}

VECTOR_INLINE void begin(PlayerGroup *group, const Simulation *simulation) {
    group->last = (Lanes){0};
    for (int unit = 0; unit < simulation->rules.units; unit++) {
        group->missing[unit] = in_all_lanes(simulation->missing[unit]);
        group->blanks[unit] = count_bits(group->missing[unit]) - 1;
    }
    for (int square = 0; square < simulation->rules.squares; square++)
        group->candidates[square] = (Lanes){0};
    for (int i = 0; i < simulation->blank_count; i++)
        group->candidates[simulation->blanks[i]] = ~(Lanes){0};
}

static VECTOR_TARGET void play_all(const Simulation *simulation, float totals[PLAYERS]) {
    Shape shape = simulation->rules.shape;
    Visits visits[MAX_PLAIN_SQUARES];
    memset(visits, 0, sizeof visits[0] * (size_t)simulation->blank_count);
    for (int first = 0; first < PLAYERS; first += LANES) {
        PlayerGroup group;
        begin(&group, simulation);
        for (int lane = 0; lane < LANES; lane++)
            totals[first + lane] = 0;
        int turns = first < FINISHING_PLAYERS ? simulation->blank_count : simulation->shared_turns;
        float before_last[LANES];
        for (int turn = 0; turn < turns; turn++) {
            if (turn == simulation->shared_turns)
                memcpy(before_last, &totals[first], sizeof before_last);
            /* As a constant, the usual shape lets the compiler unroll the loops. */
            if (shape.box_rows == 3 && shape.box_columns == 3)
                take_turn(&group, simulation, &simulation->turns[turn], visits[turn],
                          (Shape){.size = 9, .box_rows = 3, .box_columns = 3}, &totals[first]);
            else
                take_turn(&group, simulation, &simulation->turns[turn], visits[turn], shape, &totals[first]);
        }
        /* A wide group has more players than finish. */
        for (int lane = FINISHING_PLAYERS; lane < LANES && turns > simulation->shared_turns; lane++)
            totals[first + lane] = before_last[lane];
    }
}
