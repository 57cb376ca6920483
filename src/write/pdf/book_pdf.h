/* A book as a PDF that a print-on-demand service takes as it is. */
#pragma once

#include "base/draft.h"
#include "write/book.h"

/* `puzzles` are Study, each with one solution and its level. */
bool book_pdf_write(const GArray *puzzles, const BookOptions *options, Draft *draft, GError **error);
