/*
 * A second look at a sheet, once the puzzles of the whole table are known. An entry grid with many mistakes shows
 * only as a copy of its puzzle, and the search may have missed it, misplaced it, or misread the puzzle for its digits.
 */
#pragma once

#include "read/locate/copy_search.h"

/* Makes the digits of each chosen grid loose again, unless nothing could change how that grid is read. */
void second_look_open(SheetSearch *search);

/*
 * Looks among those for copies. If they bring anything new, chooses them and their originals in `again`, a fresh
 * search of the same sheet, and returns true. Adds a Remark to `remarks` where another pair is as good.
 */
bool second_look(const SheetSearch *search, NearOriginals near, SheetSearch *again, GArray *remarks);
