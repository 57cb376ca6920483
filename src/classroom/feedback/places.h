/* What a page calls the parts of a grid: by the numbers that are printed along its sides. */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"
#include "engine/core/unit.h"

/* Each text lasts as long as the pool. "row 2, column 3". */
const char *place_of_square(const Words *words, Shape shape, int square, StringPool *pool);

/* "row 2", or "the box that starts at row 1, column 4". */
const char *place_of_unit(const Words *words, const Grid *givens, Unit unit, StringPool *pool);
