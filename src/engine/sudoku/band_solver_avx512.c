#include "engine/sudoku/band_solver.h"
#include "engine/sudoku/vector_targets.h"

#if SHEETDOKU_WIDEST_VECTOR >= 512

#include <immintrin.h>

#define DIGITS_PER_VECTOR 4
#define VECTOR_TARGET AVX512_TARGET
#include "engine/sudoku/band_singles.h"

const BandSolver *band_solver_avx512(void) {
    static const BandSolver solver = {run_search, run_singles};
    return has_avx512() ? &solver : NULL;
}

#else

const BandSolver *band_solver_avx512(void) {
    return NULL;
}

#endif
