/*
 * A whole row of small numbers and blanks, for a sheet that is written in row order. It gives the bytes that
 * libxlsxwriter would, which takes several times as long over allocating and printing each cell.
 */
#pragma once

#include "workbook/writer.h"

typedef struct {
    lxw_worksheet *sheet;
    char name[sizeof "2147483647"];
    GString *text;
} NumberRow;

static inline bool number_rows_suit(const lxw_worksheet *sheet) {
    return sheet->optimize;
}

/* For a row below all that have been written. Nothing else may write to it. */
void number_row_begin(NumberRow *row, lxw_worksheet *sheet, int number, double height);

/* From left to right. 0 is a blank. */
void number_row_put(NumberRow *row, int column, int value, lxw_format *format);

void number_row_end(NumberRow *row);
