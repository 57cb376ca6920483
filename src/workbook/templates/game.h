/*
 * Formulas that turn a game number into a puzzle. The number starts a run of draws; those pick a puzzle from a bank and
 * shuffle it, givens and solution together, which keeps its one solution and its level. Nothing here is volatile, so
 * typing never changes the puzzle.
 */
#pragma once

#include "workbook/templates/game_table.h"

/* Writes the table for the chosen game, with labels. */
GameTable game_write(const GameInputs *inputs, CanvasSheet *sheet, Address corner);

/* The same beside the banks, in a slot that is counted from 0, for the game that comes `later` games after it. */
GameTable game_write_hidden(const GameInputs *inputs, int slot, int later);

/* The rest give expressions for a formula on the sheet `from`. */

const char *game_number(const GameTable *game, const CanvasSheet *from);

/* What a square shows in the solution after a stage, and the condition that it is given. */
const char *game_solution(const GameTable *game, ShuffleStage stage, int square, const CanvasSheet *from);
const char *game_is_given(const GameTable *game, ShuffleStage stage, int square, const CanvasSheet *from);

/* A line's clue after all stages, or "" if it is omitted. */
const char *game_clue(const GameTable *game, int line, const CanvasSheet *from);

/* How soon a hint names a square, as onward_hint.h has it. Only for a puzzle with clues. */
const char *game_urgency(const GameTable *game, int square, const CanvasSheet *from);

/* What a square shows for a value: the value itself, or the symbol of a block. It is an error for 0. */
const char *game_symbol_of(const GameTable *game, const char *value);
