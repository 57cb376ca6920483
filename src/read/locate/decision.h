/* The end of a search: chooses the best pending placements that do not overlap, and says where that was a guess. */
#pragma once

#include "read/locate/sheet_search.h"

/* Leaves nothing pending. Adds a Remark to `remarks` wherever another reading is as good. */
void decide_pending(SheetSearch *search, GArray *remarks);
