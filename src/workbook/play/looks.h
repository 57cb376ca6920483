/*
 * What the colouring rules read: one text, with a letter for each cell of the boards. LibreOffice redraws a rule's
 * cells once for each changed cell that it refers to, so rules that read the grid of states would slow every entry.
 */
#pragma once

#include "workbook/play/states.h"

/* A look is a SquareState or, where games are dealt, one of these. */
enum {
    LOOK_FRESH = SQUARE_STATES, /* of the fresh board */
    LOOK_WANTED,                /* the same, while the board still holds another game */
    LOOK_LEFTOVER,              /* of the board then */
};

/* The states, and where games are dealt the flag for a leftover, must have their places. */
void play_write_looks(PlaySheet *play);

/* Expressions for the letter of the cell in which a rule stands. It is "" on a fresh board that stands below. */
const char *play_look_on_board(const PlaySheet *play);
const char *play_look_on_help_grid(const PlaySheet *play);

/* Conditions on such a letter: that it is this look's, and that it is an earlier one's or "". */
const char *look_is(const PlaySheet *play, const char *letter, int look);
const char *look_is_before(const PlaySheet *play, const char *letter, int look);
