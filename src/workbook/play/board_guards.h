/* The validations of a play sheet's boards: what a square lets in, and the list that it offers. */
#pragma once

#include "workbook/play/layout.h"

/* `board` is the board or the fresh board. The hidden logic must be there. */
void play_guard_board(const PlaySheet *play, Address board);
