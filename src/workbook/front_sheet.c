#include "workbook/front_sheet.h"

#include "workbook/print_setup.h"

/* A row of no height is hidden, and Excel has none taller. */
#define SHORTEST_ROW 1.0
#define TALLEST_ROW 409.0

/* Each has a row for the space before it, and one for its text. */
enum { ROWS_PER_PARAGRAPH = 2 };

static void write_paragraph(WorkbookWriter *writer, lxw_worksheet *sheet, int row, const Paragraph *paragraph,
                            PageArea area) {
    writer_set_row(sheet, row, CLAMP(paragraph->space_before * area.height, SHORTEST_ROW, TALLEST_ROW));
    /* A row does not grow to its text by itself in every program. */
    writer_set_row(sheet, row + 1, MIN(paragraph_height(paragraph, area.width), TALLEST_ROW));
    CellFormat cell_format = {.highlight.bold = paragraph->is_bold,
                              .size = paragraph->size,
                              .wraps = true,
                              .alignment = paragraph->is_centred ? ALIGN_CENTRE : ALIGN_LEFT};
    writer_text(writer, sheet, (Address){row + 1, 0}, paragraph->text, cell_format);
}

void front_sheet_write(WorkbookWriter *writer, const BookPlan *plan) {
    const GArray *paragraphs = plan->front_matter;
    lxw_worksheet *sheet = writer_add_sheet(writer, TR_CONTEXT(writer->words, "sheet name", "Front pages"));
    writer_set_columns(sheet, 0, 0, plan->area.width);
    g_autofree lxw_row_t *breaks = g_new0(lxw_row_t, paragraphs->len + 1);
    int break_count = 0;
    for (guint i = 0; i < paragraphs->len; i++) {
        const Paragraph *paragraph = &g_array_index(paragraphs, Paragraph, i);
        int row = ROWS_PER_PARAGRAPH * (int)i;
        if (i > 0 && paragraph->page != paragraph[-1].page)
            breaks[break_count++] = (lxw_row_t)row;
        write_paragraph(writer, sheet, row, paragraph, plan->area);
    }
    worksheet_set_h_pagebreaks(sheet, breaks);
    print_setup_apply(sheet, plan->options->paper);
}
