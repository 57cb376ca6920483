/* What the program's fixed identifiers are called for a reader, in the job's language. */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"
#include "engine/core/verdict.h"

/* "easy", as within a sentence; and "Easy", as a heading. */
const char *level_term(const Words *words, Level level);
const char *level_title(const Words *words, Level level);

/* "in-progress" */
const char *status_term(const Words *words, Status status);

/* "row 4" */
const char *unit_term(const Words *words, Unit unit, StringPool *pool);

/* "Sudoku" */
const char *kind_title(const Words *words, Shape shape);
