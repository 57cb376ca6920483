/* A book as a workbook: pages of grids that print well and can be played on screen, then the answers. */
#pragma once

#include "base/draft.h"
#include "write/book.h"

/* `puzzles` are Study, each with one solution and its level. */
bool book_workbook_write(const GArray *puzzles, const BookOptions *options, Draft *draft, GError **error);
