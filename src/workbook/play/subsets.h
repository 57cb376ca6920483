/* Hints that name candidates to strike out: n squares of a unit have just n between them, and use them up. */
#pragma once

#include "workbook/play/layout.h"

/* Returns a reference to the cell with the first such hint, which is empty if there is none. */
const char *play_write_subsets(PlaySheet *play);
