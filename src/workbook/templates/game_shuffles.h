/*
 * A game's shuffles. No stage copies a grid. Each keeps two lists of offsets, one for the rows and one for the columns,
 * such that square (r, c) is character rows[r] + columns[c] of the bank's text. A shuffle only reorders those lists,
 * and a quarter turn swaps them. The offsets of the bank's rows are multiples of the size; those of its columns count
 * from 1.
 */
#pragma once

#include "workbook/templates/game_table.h"

/* Writes each stage's offsets, and what each digit becomes. */
void game_write_shuffles(GameTable *game);

/* The offset of a row or a column after a stage, for a formula in the table. */
const char *game_offset_ref(const GameTable *game, ShuffleStage stage, Axis axis, int line);

/* Where a square stands in the bank's text after a stage, as a sum for a formula on the sheet `from`. */
const char *game_place(const GameTable *game, ShuffleStage stage, int square, const CanvasSheet *from);

/* A value as a formula writes it: a number, or the symbol of a block. */
const char *game_symbol(const GameTable *game, int value);
