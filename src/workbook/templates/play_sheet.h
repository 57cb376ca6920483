/* A template's play sheet, whose puzzle is either the game's or the player's own. */
#pragma once

#include "workbook/play/layout.h"
#include "workbook/templates/game_table.h"

/* Adds the menu that chooses between them, writes the sheet for the player's own, and finishes the play sheet. */
void play_sheet_finish(Play *play, const GameTable *game, Page *own_sheet);
