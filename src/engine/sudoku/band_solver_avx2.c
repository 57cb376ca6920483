#include "engine/sudoku/band_solver.h"
#include "engine/sudoku/vector_targets.h"

#if SHEETDOKU_WIDEST_VECTOR >= 256

#include <immintrin.h>

#define DIGITS_PER_VECTOR 2
#define VECTOR_TARGET AVX2_TARGET
#include "engine/sudoku/band_core.h"

bool band_search_avx2(Search *search) {
    if (!has_avx2())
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
