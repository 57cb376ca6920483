/* Names for the parts of a grid, as its player sees them. Each belongs to the pool of pieces. */
#pragma once

#include "engine/core/step.h"
#include "read/locate/found.h"
#include "write/formula.h"

typedef struct {
    const Found *found;
    Pieces *pieces;
} Words;

const char *words_square(Words words, int square);
const char *words_squares(Words words, const SquareSet *squares);

/* "row 4", or "box 5 (E5:G7)" on a sheet. Rows and columns are the grid's own, counted from 1. */
const char *words_unit(Words words, Unit unit);
const char *words_units(Words words, const Unit *units, int count);

/* "7"; and with its article, "a 7" or "an 8". */
const char *words_value(Words words, int value);
const char *words_a_value(Words words, int value);

/* "3, 5 and 7", with `last` before the last. */
const char *words_values(Words words, unsigned values, const char *last);

/* "B2 and C2 cannot be 4; D2 cannot be 4 or 6" */
const char *words_eliminations(Words words, const Step *step);

extern const char *const unit_type_names[UNIT_TYPES];

bool unit_holds(Unit unit, Shape shape, int square);
