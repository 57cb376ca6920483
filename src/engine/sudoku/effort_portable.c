#include "engine/sudoku/effort_players.h"

#define LANES 8
#include "engine/sudoku/effort_core.h"

void effort_play_portable(const Game *game, float totals[PLAYERS]) {
    play_all(game, totals);
}
