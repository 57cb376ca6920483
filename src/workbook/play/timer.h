/* A timer without macros: two dropdowns whose one choice is the time now, so that picking it stores a constant. */
#pragma once

#include "workbook/play/layout.h"

void play_add_timer(PlaySheet *play);

/* What follows the congratulations: the time taken, a reminder to stop the timer, or "" if it was never started. */
const char *play_timer_remark(const PlaySheet *play);
