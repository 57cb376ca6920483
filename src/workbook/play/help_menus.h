/* The Help and Reveal menus. Formulas learn what is chosen only from here, so they hold in any language. */
#pragma once

#include "workbook/play/layout.h"

/* Adds those of the two that the sheet's style allows. */
void play_add_help_menus(PlaySheet *play);

/* Conditions on the Reveal menu. `square_name` is an expression that gives the name of a square of the board. */
const char *play_reveals_square(const PlaySheet *play, const char *square_name);
const char *play_reveals_any(const PlaySheet *play);
