#include "workbook/front_sheet.h"

#define TALLEST_ROW 409.0

lxw_worksheet *front_sheet_write(WorkbookWriter *writer, const Book *book, double width, double height) {
    const GArray *paragraphs = book->front_matter;
    if (!paragraphs->len)
        return NULL;
    lxw_worksheet *sheet = writer_add_sheet(writer, "Front pages");
    writer_set_columns(sheet, 0, 0, width);
    g_autofree lxw_row_t *breaks = g_new0(lxw_row_t, paragraphs->len + 1);
    for (guint i = 0; i < paragraphs->len; i++) {
        const Paragraph *paragraph = &g_array_index(paragraphs, Paragraph, i);
        int row = 2 * (int)i;
        if (i && paragraph->page != paragraph[-1].page)
            breaks[paragraph->page - 2] = (lxw_row_t)row;
        /* A row does not grow to its text by itself in every program. */
        writer_set_row(sheet, row, CLAMP(paragraph->space_before * height, 1, TALLEST_ROW));
        writer_set_row(sheet, row + 1, MIN(paragraph_height(paragraph, width), TALLEST_ROW));
        writer_text(writer, sheet, (Address){row + 1, 0}, paragraph->text,
                    (CellFormat){.highlight.bold = paragraph->is_bold,
                                 .size = paragraph->size,
                                 .wraps = true,
                                 .alignment = paragraph->is_centred ? ALIGN_CENTRE : ALIGN_LEFT});
    }
    worksheet_set_h_pagebreaks(sheet, breaks);
    return sheet;
}
