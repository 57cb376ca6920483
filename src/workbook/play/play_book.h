/* `--layout play`: a play sheet for each puzzle, and an index that links to them and shows which are done. */
#pragma once

#include "base/atomic_file.h"
#include "book/book.h"

/* More would take too long to open. */
enum { MOST_PLAY_SHEETS = 200 };

/* `puzzles` are Analysis, each with one solution and its level. */
bool play_book_write(const GArray *puzzles, const BookOptions *options, AtomicFile *output, GError **error);
