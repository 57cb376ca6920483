/* A board with further rules has its puzzle stored beside it, which tells both where it is and which puzzle it has. */
#pragma once

#include "classroom/returned/returned_board.h"

/*
 * What the puzzles that are stored on a sheet say of this one. With PUZZLE_SAME, `corner` receives that of the first
 * board that has it, and `is_whole` whether each of that board's cells is still where it was written.
 */
PuzzleProof stored_board_find(const Sheet *sheet, const Grid *givens, Address *corner, bool *is_whole);
