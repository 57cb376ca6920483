#include "workbook/number_row.h"

#include "engine/core/line.h"

void number_row_begin(NumberRow *row, lxw_worksheet *sheet, int number, double height) {
    lxw_worksheet_write_single_row(sheet);
    *row = (NumberRow){.sheet = sheet, .text = g_string_new("")};
    g_snprintf(row->name, sizeof row->name, "%d", number + 1);
    char points[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(points, sizeof points, "%.16g", writer_recorded_height(height));
    g_string_printf(row->text, "<row r=\"%s\" ht=\"%s\" customHeight=\"1\">", row->name, points);
    sheet->dim_rowmin = MIN(sheet->dim_rowmin, (lxw_row_t)number);
    sheet->dim_rowmax = MAX(sheet->dim_rowmax, (lxw_row_t)number);
}

void number_row_put(NumberRow *row, int column, int value, lxw_format *format) {
    enum { LONGEST_CELL = 64 };
    char cell[LONGEST_CELL];
    char *end = g_stpcpy(g_stpcpy(g_stpcpy(cell, "<c r=\""), column_name(column).text), row->name);
    end = line_write_number(g_stpcpy(end, "\" s="), '"', lxw_format_get_xf_index(format));
    end = value ? g_stpcpy(line_write_number(g_stpcpy(end, "\"><v"), '>', value), "</v></c>") : g_stpcpy(end, "\"/>");
    g_string_append_len(row->text, cell, end - cell);
    row->sheet->dim_colmin = MIN(row->sheet->dim_colmin, (lxw_col_t)column);
    row->sheet->dim_colmax = MAX(row->sheet->dim_colmax, (lxw_col_t)column);
}

/* The library does not ask whether its own rows fit either. The finished workbook is verified. */
void number_row_end(NumberRow *row) {
    g_string_append(row->text, "</row>");
    (void)fwrite(row->text->str, 1, row->text->len, row->sheet->optimize_tmpfile);
    g_string_free(row->text, TRUE);
}
