/* The first sheet of a play workbook: a link to each puzzle, and how its game stands. */
#pragma once

#include "workbook/play/layout.h"

/* For so many puzzles. `title` may be NULL. */
CanvasSheet *index_sheet_add(Canvas *canvas, const char *title, int count);

/* Writes the row of a finished play sheet. `position` counts from 0. */
void index_sheet_add_entry(CanvasSheet *sheet, int position, const PlaySheet *play, const char *level);

/* The cell of that row's link. */
Address index_sheet_entry(int position);
