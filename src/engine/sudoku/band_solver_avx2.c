#include "engine/sudoku/band_solver.h"

#if defined(__x86_64__) && !defined(SHEETDOKU_PORTABLE)

#include <immintrin.h>

#define DIGITS_PER_VECTOR 2
#define VECTOR_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#include "engine/sudoku/band_core.h"

bool band_search_avx2(Search *search) {
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2"))
        return false;
    run_search(search);
    return true;
}

#else

bool band_search_avx2(Search *search) {
    (void)search;
    return false;
}

#endif
