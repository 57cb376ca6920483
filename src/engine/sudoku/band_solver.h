/* The portable 9x9 solver: one word for each digit in each band of three rows. */
#pragma once

#include "engine/sudoku/search.h"

void band_search(Search *search);
