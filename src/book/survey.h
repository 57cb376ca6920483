/* What a book holds, as its front pages and its cover tell it. */
#pragma once

#include "base/string_pool.h"
#include "book/book.h"

typedef struct {
    Level lowest, highest;
    int kinds;
    Shape first_of_kind[KIND_COUNT];  /* in the order in which the kinds appear */
    bool has_other_sizes[KIND_COUNT]; /* by KindId */
} BookSurvey;

/* Of `count` Analysis from the first. */
BookSurvey book_survey(const GArray *puzzles, guint first, guint count);

/* "easy", as in "200 easy puzzles". */
const char *level_of_puzzles(const Words *words, Level level, int count);

/* The user's own, or one such as "200 Sudoku puzzles, from easy to hard". */
const char *book_subtitle(const GArray *puzzles, const BookOptions *options, StringPool *pool);
