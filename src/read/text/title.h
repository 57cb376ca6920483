/* The line above a grid, or the words before it, such as `Puzzle 3`, `Solution:` or `## Answer to Sudoku 3`. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool names_solution;
    int number; /* or 0 */
} Title;

/* False if the line does not begin with a title that has a number or names a solution. */
bool title_read(const char *line, Title *title);
