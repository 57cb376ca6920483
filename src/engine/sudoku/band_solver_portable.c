#include "engine/sudoku/band_solver.h"

#define DIGITS_PER_VECTOR 1
#include "engine/sudoku/band_core.h"

void band_search_portable(Search *search) {
    run_search(search);
}
