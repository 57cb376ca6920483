/* The Help and Reveal menus. Formulas learn what is chosen only from here, so they hold in any language. */
#pragma once

#include "workbook/play/layout.h"

/* Adds those of the two that the sheet's style allows. */
void play_add_help_menus(PlaySheet *play);
