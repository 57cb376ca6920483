/* The fixed words of a play sheet: its title, the rules, how to play, and the names of its boards. */
#pragma once

#include "workbook/play/layout.h"

CellFormat caption_format(void);

void play_write_heading(const PlaySheet *play, const char *title);

void play_label_boards(const PlaySheet *play);
