#include "workbook/recipe_sheet.h"

#include "model/markers.h"

/* Well within a cell, also in programs that allow less than Excel does. */
enum { PIECE_LENGTH = 8000 };

#define PIECE_ROW_HEIGHT 12.0

void recipe_sheet_write(WorkbookWriter *writer, const BookRecipe *recipe) {
    /* TRANSLATORS: hidden, with what a book was made from. A sheet's name: 31 characters at most, and none of \ / [ ] :
     * * ? ! */
    lxw_worksheet *sheet = writer_add_sheet(writer, TR_CONTEXT(writer->words, "sheet name", "Book settings"));
    worksheet_hide(sheet);
    writer_text(writer, sheet, (Address){0, 0},
                TR(writer->words, "This sheet lets sheetdoku make the same book again. Please leave it as it is."),
                (CellFormat){0});
    g_autoptr(GString) text = book_recipe_to_text(recipe);
    int row = 1;
    for (gsize start = 0; start < text->len; start += PIECE_LENGTH, row++) {
        g_autofree char *piece = g_strndup(text->str + start, MIN(PIECE_LENGTH, text->len - start));
        g_autofree char *cell = g_strconcat(RECIPE_PIECE, piece, RECIPE_PIECE_END, NULL);
        /* With a height of its own, no program lays out the text to measure the row. */
        writer_set_row(sheet, row, PIECE_ROW_HEIGHT);
        writer_text(writer, sheet, (Address){row, 0}, cell, (CellFormat){0});
    }
}
