/* The top of a sheet that is used on screen: a title, and up to two lines of instruction, beside a narrow column A. */
#pragma once

#include "workbook/canvas.h"

enum {
    HEADING_ROWS = 3,
    PLAY_HEADING_ROWS = 2, /* a play sheet spares one for its board */
    GUTTER_WIDTH = 14,     /* in points: column A, and any other column that only keeps things apart */
};

#define HEADING_TITLE_CELL ((Address){0, 1})

CellFormat heading_title_format(void);

/* It takes the columns up to `last_column`, which must have their widths. `second` may be NULL. */
void heading_write(CanvasSheet *sheet, int last_column, const char *title, const char *first, const char *second);
