/* A game's chance: the run of random draws that its number starts, and the sort keys that are made of them. */
#pragma once

#include "workbook/templates/game_table.h"

/* Writes the rows up to the keys, for the game that comes `later` games after the chosen one. */
void game_write_draws(GameTable *game, int later);

/* The place, from 1, that key number `index` takes among the `count` keys from number `first` on. */
const char *game_key_rank(const GameTable *game, SortKeyList list, int index, int first, int count);
