#include "workbook/play/heading.h"

#include "model/palette.h"

enum { TITLE_TYPE_SIZE = 18, TITLE_HEIGHT = 33 };

CellFormat heading_title_format(void) {
    return (CellFormat){.highlight = HIGHLIGHT_TITLE, .size = TITLE_TYPE_SIZE};
}

void heading_write(CanvasSheet *sheet, const char *title, const char *first, const char *second) {
    Address cell = HEADING_TITLE_CELL;
    CellFormat instruction = {.highlight.ink = INK_MUTED};
    writer_set_row(sheet->worksheet, cell.row, TITLE_HEIGHT);
    canvas_put_text(sheet, cell, title, heading_title_format());
    canvas_put_text(sheet, address_plus(cell, 1, 0), first, instruction);
    if (second)
        canvas_put_text(sheet, address_plus(cell, 2, 0), second, instruction);
}
