/* The line above the board that says how the game stands. */
#pragma once

#include "workbook/play/layout.h"

/* The hidden logic, the clues and the timer must be there. */
void play_write_status(PlaySheet *play);

/*
 * A formula for a finished sheet's `done_status`. `format` takes the congratulations and then `detail`, which is as for
 * concat_sentence(), and no longer than a sheet's name.
 */
const char *play_done_status(const PlaySheet *play, const char *format, const char *detail);

/* For a formula on the sheet `from`: 1 just when the status congratulates, and else 0. It must have a puzzle. */
const char *play_solved_flag(const PlaySheet *play, const CanvasSheet *from);

/* Likewise, how many squares without a given hold a value, and how many givens are covered with another. */
const char *play_filled_count(const PlaySheet *play, const CanvasSheet *from);
const char *play_altered_count(const PlaySheet *play, const CanvasSheet *from);

/* An expression that is above 0 while the status reports a fault. */
const char *play_fault_count(const PlaySheet *play, const CanvasSheet *from);
