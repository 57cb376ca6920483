/* What the Help and Reveal menus show: the missing values, the help grid, and a line of advice under it. */
#pragma once

#include "workbook/play/layout.h"

/* Writes as much as the sheet's style offers. The menus and the hidden logic must be there. */
void play_write_help(PlaySheet *play);
