/* A book's front matter as a sheet. */
#pragma once

#include "book/book.h"
#include "workbook/writer.h"

/* Returns the sheet, for its page set-up; NULL if the book has no front matter. */
lxw_worksheet *front_sheet_write(WorkbookWriter *writer, const Book *book, double width, double height);
