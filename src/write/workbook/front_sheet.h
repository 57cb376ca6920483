/* A book's front matter as a sheet. */
#pragma once

#include "write/book.h"
#include "write/workbook/author.h"

/* Returns the sheet, for its page set-up; NULL if the book has no front matter. */
lxw_worksheet *front_sheet_write(Author *author, const Book *book, double width, double height);
