/*
 * Simulated players fill the grid. At each turn a player notices one of the hidden singles on offer; the more
 * there are, and the easier they are to see, the sooner. With none, the player works out a square with few candidates.
 * docs/levels.md has the weights' reasons, and how well the result follows real players' times.
 */
#include "engine/sudoku/effort.h"

#include "engine/core/kind.h"
#include "engine/core/random.h"
#include "engine/sudoku/effort_simulation.h"

#include <math.h>
#include <string.h>

/* The last turns, which not everyone plays, are those with at most a fifth of the squares blank. */
enum { LAST_TURNS_DIVISOR = 5 };

static void plan_turns(Simulation *simulation) {
    int last_turns = simulation->rules.squares / LAST_TURNS_DIVISOR;
    simulation->shared_turns = simulation->blank_count > last_turns ? simulation->blank_count - last_turns : 0;
    Random random = random_stream(0, 0);
    for (int i = 0; i < simulation->blank_count; i++) {
        TurnPlan *turn = &simulation->turns[i];
        int left = simulation->blank_count - i;
        turn->unit_draw = (uint16_t)random_next(&random);
        turn->digit_draw = (uint16_t)random_next(&random);
        int players = i < simulation->shared_turns ? PLAYERS : FINISHING_PLAYERS;
        /* A search takes longer among more blanks: by their number to the power 3/4. */
        turn->cost = (float)(sqrt(left * sqrt(left)) / players);
    }
}

void effort_prepare(Simulation *simulation, const Grid *givens, const Grid *solution) {
    memset(simulation, 0, offsetof(Simulation, rules));
    rules_init(&simulation->rules, givens);
    for (int square = 0; square < simulation->rules.squares; square++) {
        if (givens->squares[square])
            continue;
        const uint8_t *units = simulation->rules.unit_of[square];
        int digit = solution->squares[square] - 1;
        int move = digit << MOVE_DIGIT_SHIFT;
        for (int type = 0; type < CLASSIC_UNITS; type++)
            move |= (units[type] - type * simulation->rules.size) << MOVE_FIELD_BITS * type;
        for (int type = 0; type < CLASSIC_UNITS; type++) {
            simulation->moves[units[type] * MAX_SIZE + digit] = (uint16_t)move;
            simulation->missing[units[type]] |= (uint16_t)(1U << digit);
        }
        simulation->moves[FIRST_BLANK + simulation->blank_count] = (uint16_t)move;
        simulation->blanks[simulation->blank_count++] = (uint8_t)square;
    }
    plan_turns(simulation);
}

/* Only square roots and the four operations are used, which give the same result on every machine. */
double effort_when_rated(double unrated, int rating) {
    return unrated * sqrt(sqrt((double)rating / RATING_SCALE));
}

double sudoku_effort(const Grid *givens, const Grid *solution, int rating) {
    Simulation simulation;
    effort_prepare(&simulation, givens, solution);
    float totals[PLAYERS];
    if (!effort_play_avx512(&simulation, totals) && !effort_play_avx2(&simulation, totals))
        effort_play_portable(&simulation, totals);
    double effort = 0;
    for (int player = 0; player < PLAYERS; player++)
        effort += totals[player];
    return effort_when_rated(effort, rating);
}
