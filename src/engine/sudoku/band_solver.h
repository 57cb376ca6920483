/* The 9x9 solver. band_core.h has the method, whose builds all make the very same guesses. */
#pragma once

#include "engine/latin/search.h"

typedef struct {
    void (*search)(Search *search);
    bool (*fill_singles)(uint8_t *squares, bool with_naked); /* as sudoku_fill_singles() */
} BandSolver;

/* With vectors of 128 bits, which compilers can make for any processor. */
const BandSolver *band_solver_portable(void);

/* With wider ones. These are NULL on a processor without them. */
const BandSolver *band_solver_avx2(void);
const BandSolver *band_solver_avx512(void);
