/* Clues on a play sheet: the sum between each line's two blocks, and the colour that it gives the line's clue. */
#pragma once

#include "workbook/play/layout.h"

typedef enum { CLUE_OPEN, CLUE_MET, CLUE_MISSED } ClueState;

/* Writes the clues if the style has the givens, and judges them in any case. The hidden logic must be there. */
void play_write_clues(PlaySheet *play);
