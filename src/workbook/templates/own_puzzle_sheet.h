/* The sheet where a player types in a puzzle from elsewhere, to play it on a template's board. */
#pragma once

#include "workbook/play/layout.h"

CanvasSheet *own_puzzle_sheet_add(Canvas *canvas);

/* Returns the corner of its grid. `choice` is the one that the play sheet's menu has for this puzzle, and its title. */
Address own_puzzle_sheet_write(CanvasSheet *sheet, const PlaySheet *play, const char *choice);
