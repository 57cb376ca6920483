/* Where a template's play sheet takes its puzzle from: the game, or what the player has typed in. */
#pragma once

#include "workbook/play/layout.h"
#include "workbook/templates/game_table.h"

/* Adds the menu that chooses between them, fills the givens, solution and clues, and writes `own_sheet`. */
void puzzle_source_write(PlaySheet *play, const GameTable *game, CanvasSheet *own_sheet);
