#include "engine/sudoku/band_solver.h"
#include "engine/sudoku/vector_targets.h"

#if SHEETDOKU_WIDEST_VECTOR >= 256

#include <immintrin.h>

#define DIGITS_PER_VECTOR 2
#define VECTOR_TARGET AVX2_TARGET
#include "engine/sudoku/band_singles.h"

const BandSolver *band_solver_avx2(void) {
    static const BandSolver solver = {run_search, run_singles};
    return has_avx2() ? &solver : NULL;
}

#else

const BandSolver *band_solver_avx2(void) {
    return NULL;
}

#endif
