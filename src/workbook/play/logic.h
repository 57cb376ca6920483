/* A play sheet's hidden logic. Each entry is read once, into a code; all else follows from the codes of each unit. */
#pragma once

#include "workbook/play/layout.h"

/* Places and fills the helper grids and the table of units. The Help menu must be there. */
void play_write_logic(PlaySheet *play);

/* An expression for the code of a square's given, or "". */
const char *play_given_code(const PlaySheet *play, int square);
