/*
 * How a play sheet reads what is typed. It takes for a value whatever `check` and `mark` do, so that all three agree:
 * 5 may be 05, 5.0 or a full-width digit, 10 may be A, and any of them may have odd spaces round it.
 */
#pragma once

#include "workbook/play/layout.h"

/* Lists every spelling in a helper cell, on which the rest rely. */
void play_write_spellings(PlaySheet *play);

/* The value that a cell spells, or 0. `cell` is an expression. */
const char *play_value_in(const PlaySheet *play, const char *cell);

/* The same for a cell that someone typed or pasted into. */
const char *play_value_typed_in(const PlaySheet *play, const char *cell);

/* The condition that a cell spells some value. */
const char *play_spells_value(const PlaySheet *play, const char *cell);
