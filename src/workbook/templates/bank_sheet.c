#include "workbook/templates/bank_sheet.h"

#include "model/drawing.h"
#include "workbook/play/onward_hint.h"

static void write_grid(CanvasSheet *sheet, Address cell, const Grid *grid) {
    char text[MAX_PLAIN_SQUARES + 1] = "";
    for (int square = 0; square < shape_squares(grid->shape); square++)
        text[square] = value_to_char(grid->squares[square]);
    canvas_put_text(sheet, cell, text, PLAIN_FORMAT);
}

static void write_clues(CanvasSheet *sheet, Address cell, const Grid *givens) {
    g_autoptr(GString) text = g_string_new("");
    for (int line = 0; line < 2 * givens->shape.size; line++) {
        int clue = grid_clue(givens, line);
        if (clue == NO_CLUE)
            g_string_append(text, "??");
        else
            g_string_append_printf(text, "%02d", clue);
    }
    canvas_put_text(sheet, cell, text->str, PLAIN_FORMAT);
}

BankSheet bank_sheet_add(Canvas *canvas, const Banks *banks) {
    /* TRANSLATORS: hidden, with a store of puzzles. A sheet's name: 31 characters at most, and none of \ / [ ] : * ? !
     */
    CanvasSheet *sheet = canvas_add_sheet(canvas, TR_CONTEXT(canvas_words(canvas), "sheet name", "Bank"));
    worksheet_hide(sheet->worksheet);
    int rows = (int)banks->puzzles->len;
    for (int row = 0; row < rows; row++) {
        const Analysis *puzzle = &g_array_index(banks->puzzles, Analysis, row);
        write_grid(sheet, (Address){row, BANK_GIVENS}, &puzzle->givens);
        write_grid(sheet, (Address){row, BANK_SOLUTION}, &puzzle->solution);
        if (!drawing_margin(banks->shape))
            continue;
        write_clues(sheet, (Address){row, BANK_CLUES}, &puzzle->givens);
        canvas_put_text(sheet, (Address){row, BANK_URGENCIES}, urgencies_as_text(sheet->pool, &puzzle->givens),
                        PLAIN_FORMAT);
    }
    return (BankSheet){.sheet = sheet, .shape = banks->shape, .rows = rows};
}
