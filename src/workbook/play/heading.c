#include "workbook/play/heading.h"

#include "model/palette.h"

enum { TITLE_TYPE_SIZE = 18, TITLE_HEIGHT = 33 };

CellFormat heading_title_format(void) {
    return (CellFormat){.highlight = HIGHLIGHT_TITLE, .size = TITLE_TYPE_SIZE};
}

static void put_row(CanvasSheet *sheet, int row, int last_column, const char *text, CellFormat format) {
    format.wraps = true;
    canvas_put_line(sheet, (Range){row, HEADING_TITLE_CELL.column, row, last_column}, last_column, text, format);
}

void heading_write(CanvasSheet *sheet, int last_column, const char *title, const char *first, const char *second) {
    int top = HEADING_TITLE_CELL.row;
    CellFormat instruction = {.highlight.ink = INK_MUTED};
    writer_set_row(sheet->worksheet, top, TITLE_HEIGHT);
    put_row(sheet, top, last_column, title, heading_title_format());
    put_row(sheet, top + 1, last_column, first, instruction);
    if (second)
        put_row(sheet, top + 2, last_column, second, instruction);
}
