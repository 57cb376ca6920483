/* The solver for any shape: a set of candidates for each square, singles, and guesses where it has failed most. */
#pragma once

#include "engine/sudoku/search.h"

void general_search(Shape shape, Search *search);
