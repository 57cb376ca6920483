/* The sizes of Sudoku that are treated apart. */
#pragma once

#include <stdbool.h>

enum { SMALLEST_SIZE = 4, SCARCE_SIZE = 6 /* few of its puzzles are medium */, CLASSIC_SIZE = 9 };

/* On a large grid a search for a second solution can take very long, and so can the harder techniques. */
static inline bool is_large_size(int size) {
    return size > CLASSIC_SIZE;
}
