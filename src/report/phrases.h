/* Names for the parts of a grid, as its player sees them. Each belongs to the pool of pieces. */
#pragma once

#include "base/string_pool.h"
#include "engine/core/step.h"
#include "model/located_grid.h"

typedef struct {
    const Words *words;
    const LocatedGrid *located;
    StringPool *pool;
} Phrases;

const char *phrase_square(Phrases phrases, int square);
const char *phrase_squares(Phrases phrases, const SquareSet *squares);

/* "row 4", or "box 5 (E5:G7)" on a sheet. Rows and columns are the grid's own, counted from 1. */
const char *phrase_unit(Phrases phrases, Unit unit);
const char *phrase_units(Phrases phrases, const Unit *units, int count);

/* "7"; and with its article, "a 7" or "an 8". */
const char *phrase_value(Phrases phrases, int value);
const char *phrase_a_value(Phrases phrases, int value);

/* "3, 5 and 7", with `last` before the last. */
const char *phrase_values(Phrases phrases, unsigned values, const char *last);

/* "B2 and C2 cannot be 4; D2 cannot be 4 or 6" */
const char *phrase_eliminations(Phrases phrases, const Step *step);
