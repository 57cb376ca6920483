#include "engine/sudoku/effort_players.h"

#if defined(__x86_64__) && !defined(SHEETDOKU_PORTABLE)

#include <immintrin.h>

#define LANES 16
#define TARGET __attribute__((target("avx2")))
#include "engine/sudoku/effort_core.h"

bool effort_play_avx2(const Game *game, float totals[PLAYERS]) {
    if (!__builtin_cpu_supports("avx2"))
        return false;
    play_all(game, totals);
    return true;
}

#else

bool effort_play_avx2(const Game *game, float totals[PLAYERS]) {
    (void)game;
    (void)totals;
    return false;
}

#endif
