/* A play sheet's hidden logic. Each entry is read once, into a code; all else follows from the codes of each unit. */
#pragma once

#include "workbook/play/layout.h"

/* What a square's colour says. The first that holds is the one shown. */
typedef enum {
    SQUARE_PLAIN,
    SQUARE_ALTERED, /* a given that was typed over with another value */
    SQUARE_ERASED,  /* a given whose square holds no value; it counts all the same */
    SQUARE_CONFLICTING_GIVEN,
    SQUARE_CONFLICTING,
    SQUARE_GIVEN,
    SQUARE_UNREADABLE,
    SQUARE_WRONG,
    SQUARE_BLOCK,
    SQUARE_NO_CANDIDATE,
    SQUARE_ONE_CANDIDATE, /* this and the rest are hints */
    SQUARE_ONE_PLACE,
    SQUARE_STATES
} SquareState;

/* Places and fills the helper grids and the table of units. The Help menu must be there. */
void play_write_logic(PlaySheet *play);
