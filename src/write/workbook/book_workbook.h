/* A book as a workbook: pages of grids that print well and can be played on screen, then the answers. */
#pragma once

#include "base/draft.h"
#include "write/book.h"
#include "write/workbook/author.h"

/* `puzzles` are Study, each with one solution and its level. */
bool book_workbook_write(const GArray *puzzles, const BookOptions *options, Draft *draft, GError **error);

/* The same, after sheets that `write_first` adds. That may be NULL. */
bool book_workbook_write_after(const GArray *puzzles, const BookOptions *options,
                               void (*write_first)(Author *author, const void *data), const void *data, Draft *draft,
                               GError **error);
