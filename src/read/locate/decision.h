/* The end of a search: chooses the best pending placements that do not overlap, and says where that was a guess. */
#pragma once

#include "read/locate/sheet_search.h"

/* Leaves nothing pending. Adds a Remark to `remarks` wherever another reading is as good. */
void decide_pending(SheetSearch *search, GArray *remarks);

/* Says that the grid which was read at one placement could as well, or almost as well, be at another. */
void report_rival(const Sheet *sheet, const ScoredPlacement *winner, const ScoredPlacement *loser, GArray *remarks);

/* Whether more digits lie outside the chosen grids than headers and a few notes would leave. */
bool has_many_loose_digits(const SheetSearch *search);
