/*
 * The body of the simulation, for a file that has defined LANES as 8 or 16. A team plays in step, each player in one
 * lane of every vector, and a lane holds a number or a set of values:
 *
 *     lane                 0           1               LANES - 1        bit   15  ...  2  1  0
 *     options[square]   | player p  | player p+1 | ... |         |      value 16  ...  3  2  1
 *     missing[unit]     | player p  | player p+1 | ... |         |
 *
 * Players are in different positions, so each turn finds all the singles afresh, without a branch.
 */
#pragma once

#include "engine/sudoku/effort_lanes.h"
#include "engine/sudoku/effort_players.h"

#include <string.h>

enum { HALF_A_BOX = IN_BOX * NAKED_SCALE / 2 };
enum { SAME_VALUE_BONUS = 3 }; /* players stay with the value that they have just placed: it counts four times */

/* By a unit's blanks, less one: 2 * IN_BOX over them, and 0.3 * IN_BOX * NAKED_SCALE over them. */
static const uint8_t in_line[MAX_SIZE] = {168, 84, 56, 42, 34, 28, 24, 21, 19, 17, 15, 14, 13, 12, 11, 11};
static const uint8_t naked[MAX_SIZE] = {252, 126, 84, 63, 50, 42, 36, 31, 28, 25, 22, 21, 19, 18, 16, 15};

typedef struct {
    Lanes last; /* the value just placed, as a set */
    Lanes missing[MAX_UNITS];
    Lanes blanks[MAX_UNITS]; /* less one, as the tables above take them */
    Lanes options[MAX_SQUARES];
    Lanes singles[MAX_UNITS]; /* values with one place in the unit */
} Team;

/* Fractions of 65536 whose multiples, wrapped, spread evenly: those of the golden ratio and the square root of 2. */
enum { GOLDEN = 40503, SILVER = 27145 };

/* How many players have come to a turn so far, by an 8-bit hash of the weight that they found there. */
typedef uint8_t Visits[256];

typedef struct {
    Lanes unit, digit; /* fractions of 65536 */
} Draws;

/*
 * Players who find the same weight mostly face the same choice, so they take successive points of an even sequence,
 * and each single gets its due share of them. The turn's random start keeps every draw uniform, whatever came before.
 */
STEP Draws stratified_draws(const TurnPlan *turn, Visits visits, Lanes weight) {
    Lanes hash = weight * GOLDEN;
    Lanes slot = hash >> 8;
    Lanes earlier = {0};
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++)
        earlier[lane] = visits[slot[lane]]++;
    return (Draws){earlier * GOLDEN + slot * SILVER + turn->unit_draw, earlier * SILVER + hash + turn->digit_draw};
}

/* The values that just one square has, in a rectangle of a grid `size` wide. */
STEP Lanes singles_in(const Lanes *corner, int height, int width, int size) {
    Lanes once = {0};
    Lanes twice = {0};
#pragma GCC unroll 9
    for (int i = 0; i < height * width; i++) {
        Lanes options = corner[i / width * size + i % width];
        twice |= once & options;
        once |= options;
    }
    return once & ~twice;
}

STEP void find_singles(Team *team, int box_rows, int box_columns) {
    int size = box_rows * box_columns;
    const Lanes *in_column = &team->missing[UNIT_COLUMN * size];
    for (int row = 0; row < size; row++) {
        Lanes *options = &team->options[row * size];
        const Lanes *in_box = &team->missing[UNIT_BOX * size + row - row % box_rows];
        Lanes in_row = team->missing[row];
#pragma GCC unroll 9
        for (int column = 0; column < size; column++)
            options[column] &= in_row & in_box[column / box_columns] & in_column[column];
        team->singles[row] = singles_in(options, 1, size, size);
    }
    for (int i = 0; i < size; i++) {
        int corner = (i - i % box_rows) * size + i % box_rows * box_columns;
        team->singles[UNIT_COLUMN * size + i] = singles_in(&team->options[i], size, 1, size);
        team->singles[UNIT_BOX * size + i] = singles_in(&team->options[corner], box_rows, box_columns, size);
    }
}

STEP Lanes count_with_bonus(const Team *team, Lanes singles) {
    return count_bits(singles) + (~(Lanes)((singles & team->last) == 0) & SAME_VALUE_BONUS);
}

/* The weight of all the hidden singles. `before` receives, for each unit, that of the units before it. */
STEP Lanes weigh(const Team *team, int size, Lanes *before) {
    Lanes sum = {0};
#pragma GCC unroll 27
    for (int unit = 0; unit < UNIT_TYPES * size; unit++) {
        before[unit] = sum;
        Lanes each = unit < UNIT_BOX * size ? look_up(in_line, team->blanks[unit]) : in_all_lanes(IN_BOX);
        sum += each * count_with_bonus(team, team->singles[unit]);
    }
    return sum;
}

/* The unit whose share of the weight holds `drawn`. `singles` receives its singles. */
STEP Lanes unit_at(const Team *team, int size, const Lanes *before, Lanes drawn, Lanes *singles) {
    Lanes chosen = in_all_lanes(UNIT_TYPES * size - 1);
    Lanes values = team->singles[0];
#pragma GCC unroll 27
    for (int unit = 1; unit < UNIT_TYPES * size; unit++) {
        Lanes is_beyond = exceeds(before[unit], drawn);
        chosen += is_beyond;
        values ^= ~is_beyond & (team->singles[unit] ^ team->singles[unit - 1]);
    }
    *singles = values;
    return chosen;
}

/* Draws one of a unit's singles. A draw beyond their number falls to the bonus. */
STEP Lanes draw_digit(const Team *team, int size, Lanes draw, Lanes singles) {
    Lanes skipped = share_of(draw, count_with_bonus(team, singles));
#pragma GCC unroll 9
    for (int i = 0; i < size; i++)
        singles &= singles + exceeds(skipped, in_all_lanes(i));
    singles |= (Lanes)(singles == 0) & team->last;
    return count_bits(~singles & (singles - 1));
}

/* Draws one of the squares with the fewest options. `weight` receives that of the naked singles. */
STEP Lanes draw_tightest_square(const Team *team, const Game *game, Lanes draw, Lanes *weight) {
    Lanes in_unit[MAX_UNITS];
    for (int unit = 0; unit < game->geometry.units; unit++)
        in_unit[unit] = look_up(naked, team->blanks[unit]);
    Lanes tightness[MAX_SQUARES]; /* 31 for one option, 30 for two ... and 0 for a filled square */
    Lanes tightest = {0};
    Lanes sum = {0};
    for (int i = 0; i < game->blank_count; i++) {
        const uint8_t *units = game->geometry.unit_of[game->blanks[i]];
        tightness[i] = -count_bits(team->options[game->blanks[i]]) & 31;
        tightest = larger(tightest, tightness[i]);
        sum += (Lanes)(tightness[i] == 31) & larger(larger(in_unit[units[0]], in_unit[units[1]]), in_unit[units[2]]);
    }
    Lanes ties[MAX_SQUARES]; /* up to and including each blank */
    Lanes count = {0};
    for (int i = 0; i < game->blank_count; i++)
        ties[i] = count -= (Lanes)(tightness[i] == tightest);
    Lanes drawn = share_of(draw, count);
    Lanes chosen = in_all_lanes(game->blank_count);
    for (int i = 0; i < game->blank_count; i++)
        chosen += exceeds(ties[i], drawn);
    *weight = sum;
    return chosen;
}

/* The square's peers lose the value in find_singles(). */
STEP void place(Team *team, const Game *game, int size, Lanes choices) {
    static const uint8_t low_bit[MAX_SIZE] = {1, 2, 4, 8, 16, 32, 64, 128};
    static const uint8_t high_bit[MAX_SIZE] = {[8] = 1, 2, 4, 8, 16, 32, 64, 128};
    Lanes moves = {0};
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++)
        moves[lane] = game->moves[choices[lane]];
    Lanes squares = (moves & 15) * (uint16_t)size + (moves >> 4 & 15);
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++)
        team->options[squares[lane]][lane] = 0;
    Lanes value = look_up(low_bit, moves >> 12) | look_up(high_bit, moves >> 12) << 8;
    team->last = value;
    for (int type = 0; type < UNIT_TYPES; type++, moves >>= 4) {
#pragma GCC unroll 9
        for (int i = 0; i < size; i++) {
            Lanes is_here = (Lanes)((moves & 15) == (uint16_t)i);
            team->missing[type * size + i] &= ~(is_here & value);
            team->blanks[type * size + i] += is_here;
        }
    }
}

STEP void take_turn(Team *team, const Game *game, const TurnPlan *turn, Visits visits, Shape shape,
                    float *restrict totals) {
    find_singles(team, shape.box_rows, shape.box_columns);
    Lanes before[MAX_UNITS];
    Lanes weight = weigh(team, shape.size, before);
    Draws draws = stratified_draws(turn, visits, weight);
    Lanes singles;
    Lanes unit = unit_at(team, shape.size, before, share_of(draws.unit, weight), &singles);
    Lanes digit = draw_digit(team, shape.size, draws.digit, singles);
    Lanes is_stuck = (Lanes)(weight == 0);
    Lanes naked_weight = {0};
    Lanes blank = any_lane(is_stuck) ? draw_tightest_square(team, game, draws.unit, &naked_weight) : (Lanes){0};
    naked_weight &= is_stuck;
    float cost = turn->cost * (IN_BOX * NAKED_SCALE);
    for (int lane = 0; lane < LANES; lane++)
        totals[lane] += cost / (float)(weight[lane] * NAKED_SCALE + naked_weight[lane] + HALF_A_BOX);
    place(team, game, shape.size, either(is_stuck, blank + FIRST_BLANK, unit * MAX_SIZE + digit % MAX_SIZE));
}

STEP void begin(Team *team, const Game *game) {
    team->last = (Lanes){0};
    for (int unit = 0; unit < game->geometry.units; unit++) {
        team->missing[unit] = in_all_lanes(game->missing[unit]);
        team->blanks[unit] = count_bits(team->missing[unit]) - 1;
    }
    for (int square = 0; square < game->geometry.squares; square++)
        team->options[square] = (Lanes){0};
    for (int i = 0; i < game->blank_count; i++)
        team->options[game->blanks[i]] = ~(Lanes){0};
}

static TARGET void play_all(const Game *game, float totals[PLAYERS]) {
    Shape shape = game->geometry.shape;
    Visits visits[MAX_SQUARES];
    memset(visits, 0, sizeof visits[0] * (size_t)game->blank_count);
    for (int first = 0; first < PLAYERS; first += LANES) {
        Team team;
        begin(&team, game);
        for (int lane = 0; lane < LANES; lane++)
            totals[first + lane] = 0;
        for (int turn = 0; turn < (first < FINISHERS ? game->blank_count : game->shared_turns); turn++) {
            /* As a constant, the usual shape lets the compiler unroll the loops. */
            if (shape.box_rows == 3 && shape.box_columns == 3)
                take_turn(&team, game, &game->turns[turn], visits[turn],
                          (Shape){.size = 9, .box_rows = 3, .box_columns = 3}, &totals[first]);
            else
                take_turn(&team, game, &game->turns[turn], visits[turn], shape, &totals[first]);
        }
    }
}
