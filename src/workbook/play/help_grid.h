/* The grid beside the controls, which shows each square's candidates, the hints, and what is revealed. */
#pragma once

#include "workbook/play/layout.h"
#include "workbook/play/next_hint.h"

/* `next` is NULL on a sheet that picks out no hint. */
void play_write_help_grid(PlaySheet *play, const NextHint *next);

/* The condition that the player asks for the solution, or for a square of it. */
const char *play_reveals_any(const PlaySheet *play);
