#include "engine/sudoku/effort_simulation.h"

#if defined(__x86_64__) && !defined(SHEETDOKU_PORTABLE)

#include <immintrin.h>

#define LANES 16
#define VECTOR_TARGET __attribute__((target("avx2")))
#include "engine/sudoku/effort_core.h"

bool effort_play_avx2(const Simulation *simulation, float totals[PLAYERS]) {
    if (!__builtin_cpu_supports("avx2"))
        return false;
    play_all(simulation, totals);
    return true;
}

#else

bool effort_play_avx2(const Simulation *simulation, float totals[PLAYERS]) {
    (void)simulation;
    (void)totals;
    return false;
}

#endif
