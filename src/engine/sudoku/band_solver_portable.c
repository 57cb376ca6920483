#include "engine/sudoku/band_solver.h"

#define DIGITS_PER_VECTOR 1
#include "engine/sudoku/band_singles.h"

const BandSolver *band_solver_portable(void) {
    static const BandSolver solver = {run_search, run_singles};
    return &solver;
}
