/*
 * Room for words of any length. The program that opens a workbook chooses the fonts, so widths are estimates, in
 * points. The columns of a range must have their widths first.
 */
#pragma once

#include "workbook/writer.h"

double fit_text_width(const WorkbookWriter *writer, const char *text, CellFormat format);
double fit_range_width(const lxw_worksheet *sheet, Range range);

/* The format's size of type, or a smaller one in which the text is no wider than `width`, if that can be read. */
double fit_type_size(const WorkbookWriter *writer, const char *text, CellFormat format, double width);

/* Raises the range's row, if it is too low for the text when that wraps. Not for a sheet written in row order. */
void fit_row(const WorkbookWriter *writer, lxw_worksheet *sheet, Range range, const char *text, CellFormat format);

/* Where a line of text stands: over some cells of a row, and if need be the empty ones up to `last_column` too. */
typedef struct {
    Range over;
    int last_column;
} LineRoom;

/*
 * Returns the format for the line's first cell. A line that is too long gets its room merged, and wraps or shrinks as
 * `format` says; so does one that reads from the right, in order to begin there. Any other simply runs on.
 */
CellFormat fit_line(WorkbookWriter *writer, lxw_worksheet *sheet, LineRoom room, const char *text, CellFormat format);
