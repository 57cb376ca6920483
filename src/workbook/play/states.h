/* The one number for each square from which its colour follows. */
#pragma once

#include "workbook/play/layout.h"

/* What a square's colour says. */
typedef enum {
    SQUARE_PLAIN,
    SQUARE_ALTERED, /* a given that was typed over with another value */
    SQUARE_ERASED,  /* a given whose square holds no value; it counts all the same */
    SQUARE_CONFLICTING_GIVEN,
    SQUARE_GIVEN_BLOCK,
    SQUARE_GIVEN, /* the last that a given can have */
    SQUARE_CONFLICTING,
    SQUARE_UNREADABLE,
    SQUARE_WRONG,
    SQUARE_BLOCK,
    SQUARE_NOTES, /* pencil marks, where help has nothing to show */
    SQUARE_ASKED, /* the player typed a question mark, to see its answer */
    SQUARE_NO_CANDIDATE,
    SQUARE_ONE_CANDIDATE, /* this and the rest are hints */
    SQUARE_ONE_PLACE,
    SQUARE_STATES
} SquareState;

/* The logic must be there. */
void play_write_states(PlaySheet *play);

/* Expressions for a formula on the sheet `from`. */
const char *play_count_in_state(const PlaySheet *play, SquareState state, const CanvasSheet *from);
const char *play_count_givens(const PlaySheet *play, const CanvasSheet *from);
