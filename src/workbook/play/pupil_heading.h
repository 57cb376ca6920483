/* The top of a pupil's play sheet: their name, the teacher's title, and instructions that a child can read. */
#pragma once

#include "workbook/play/layout.h"

/* That of the name, which stands in HEADING_TITLE_CELL. */
CellFormat pupil_heading_name_format(void);

void play_write_pupil_heading(const PlaySheet *play, const char *name);
