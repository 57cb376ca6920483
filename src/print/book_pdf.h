/* A book as a PDF that a print-on-demand service takes as it is. */
#pragma once

#include "base/atomic_file.h"
#include "book/book.h"

/* `puzzles` are Analysis, each with one solution and its level. Stops early if the job is cancelled. */
bool book_pdf_write(const GArray *puzzles, const BookOptions *options, AtomicFile *output, GError **error);
