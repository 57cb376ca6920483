/*
 * Simulated players fill the grid. At each turn a player notices one of the hidden singles on the board; the more
 * there are, and the more they catch the eye, the sooner. With none, the player works out a square with few options.
 * docs/levels.md has the weights' reasons, and how well the result follows real players' times.
 */
#include "engine/sudoku/effort.h"

#include "engine/core/random.h"
#include "engine/sudoku/effort_players.h"

#include <math.h>
#include <string.h>

static void plan_turns(Game *game) {
    int last_turns = game->geometry.squares / 5;
    game->shared_turns = game->blank_count > last_turns ? game->blank_count - last_turns : 0;
    Random random = random_stream(0, 0);
    for (int i = 0; i < game->blank_count; i++) {
        TurnPlan *turn = &game->turns[i];
        int left = game->blank_count - i;
        turn->unit_draw = (uint16_t)random_next(&random);
        turn->digit_draw = (uint16_t)random_next(&random);
        /* A search takes longer among more blanks: by their number to the power 3/4. */
        turn->cost = (float)(sqrt(left * sqrt(left)) / (i < game->shared_turns ? PLAYERS : FINISHERS));
    }
}

void effort_prepare(Game *game, const Grid *givens, const Grid *solution) {
    memset(game, 0, sizeof *game);
    geometry_init(&game->geometry, givens->shape);
    for (int square = 0; square < game->geometry.squares; square++) {
        if (givens->squares[square])
            continue;
        const uint8_t *units = game->geometry.unit_of[square];
        int digit = solution->squares[square] - 1;
        int move = digit << 12;
        for (int type = 0; type < UNIT_TYPES; type++)
            move |= (units[type] - type * game->geometry.size) << 4 * type;
        for (int type = 0; type < UNIT_TYPES; type++) {
            game->moves[units[type] * MAX_SIZE + digit] = (uint16_t)move;
            game->missing[units[type]] |= (uint16_t)(1U << digit);
        }
        game->moves[FIRST_BLANK + game->blank_count] = (uint16_t)move;
        game->blanks[game->blank_count++] = (uint8_t)square;
    }
    plan_turns(game);
}

/* Only square roots and the four operations are used, which give the same result on every machine. */
double sudoku_effort(const Grid *givens, const Grid *solution, int rating) {
    Game game;
    effort_prepare(&game, givens, solution);
    float totals[PLAYERS];
    if (!effort_play_avx2(&game, totals))
        effort_play_portable(&game, totals);
    double effort = 0;
    for (int player = 0; player < PLAYERS; player++)
        effort += totals[player];
    return effort * sqrt(sqrt(rating / 10.0));
}
