/*
 * Whether a board still holds the last game. No formula can know that the game changed, so it is judged by how badly
 * the board fits its puzzle: one slip is shown in its colour, but many at once would be a wall of them.
 */
#pragma once

#include "workbook/play/layout.h"

/* Fills the helper `leftover`. The states of the squares and of the clues must be there. */
void play_write_leftover(const PlaySheet *play);
