#include "engine/sudoku/band_solver.h"
#include "engine/sudoku/vector_targets.h"

#if SHEETDOKU_WIDEST_VECTOR >= 512

#include <immintrin.h>

#define DIGITS_PER_VECTOR 4
#define VECTOR_TARGET AVX512_TARGET
#include "engine/sudoku/band_core.h"

bool band_search_avx512(Search *search) {
    if (!has_avx512())
        return false;
    run_search(search);
    return true;
}

#else

bool band_search_avx512(Search *search) {
    (void)search;
    return false;
}

#endif
