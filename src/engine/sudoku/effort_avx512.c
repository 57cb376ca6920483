#include "engine/sudoku/effort_simulation.h"
#include "engine/sudoku/vector_targets.h"

#if SHEETDOKU_WIDEST_VECTOR >= 512

#include <immintrin.h>

#define LANES 32
#define VECTOR_TARGET AVX512_TARGET
#include "engine/sudoku/effort_core.h"

bool effort_play_avx512(const Simulation *simulation, float totals[PLAYERS]) {
    if (!has_avx512())
        return false;
    play_all(simulation, totals);
    return true;
}

#else

bool effort_play_avx512(const Simulation *simulation, float totals[PLAYERS]) {
    (void)simulation;
    (void)totals;
    return false;
}

#endif
