/* The largest book that one workbook holds, and an estimate by which a larger one is refused before the work. */
#pragma once

#include "base/atomic_file.h"
#include "book/book.h"

/*
 * Fails if a book of `count` puzzles like these, of which there may be only one so far, would have too many pages or be
 * too large to be read again. A trial is written beside `output`, and removed.
 */
bool book_limits_check(const GArray *puzzles, long count, const BookOptions *options, const AtomicFile *output,
                       GError **error);
