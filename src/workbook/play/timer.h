/* A timer without macros: two dropdowns whose one choice is the time now, so that picking it stores a constant. */
#pragma once

#include "workbook/play/layout.h"

/* It also fills the helper with the congratulations. */
void play_add_timer(PlaySheet *play);

/* The longest that those can be. */
const char *play_longest_congratulations(const PlaySheet *play);
