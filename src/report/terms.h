/* What the program's fixed identifiers are called for a reader, in the job's language. */
#pragma once

#include "base/words.h"
#include "engine/core/verdict.h"
#include "report/names.h" /* unit_term() */

/* "easy", as within a sentence; and "Easy", as a heading. */
const char *level_term(const Words *words, Level level);
const char *level_title(const Words *words, Level level);

/* "in-progress" */
const char *status_term(const Words *words, Status status);

/* "Sudoku" */
const char *kind_title(const Words *words, Shape shape);
