/* The rules that colour a play sheet's boards, make pencil marks small, and show a typed number as its symbol. */
#pragma once

#include "workbook/play/layout.h"

Highlight play_given_highlight(const PlaySheet *play);

/* `board` is the board or the fresh board. The hidden logic must be there. */
void play_colour_board(const PlaySheet *play, Address board);
