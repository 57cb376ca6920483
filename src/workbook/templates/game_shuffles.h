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

/* The offset of a row or a column after a stage, for a formula on the sheet `from`. */
const char *game_offset_ref(const GameTable *game, ShuffleStage stage, Axis axis, int line, const CanvasSheet *from);

/* An expression for that of a row, for a grid of formulas: such a grid loads much faster. */
const char *game_row_offset(const GameTable *game, ShuffleStage stage, int line, const CanvasSheet *from);
