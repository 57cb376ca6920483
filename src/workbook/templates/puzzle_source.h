/* Where a template's play sheet takes its puzzle from: the game, or what the player has typed in. */
#pragma once

#include "workbook/play/layout.h"
#include "workbook/templates/game_table.h"

/* Fills the givens, the solution and the clues from the game. */
void puzzle_source_write(PlaySheet *play, const GameTable *game);

/* The same, with a menu that can choose the player's own puzzle. It writes `own_sheet` for that. */
void puzzle_source_write_either(PlaySheet *play, const GameTable *game, CanvasSheet *own_sheet);
