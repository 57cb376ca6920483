/* Names for the parts of a grid, as its player sees them, to go into sentences. The pool owns each. */
#pragma once

#include "base/joints.h"
#include "base/string_pool.h"
#include "base/words.h"
#include "engine/core/step.h"
#include "model/located_grid.h"
#include "report/names.h"

/* All are borrowed. */
typedef struct {
    const Words *words;
    const LocatedGrid *located;
    StringPool *pool;
} Phrases;

/* As join_texts(). */
const char *phrase_join(Phrases phrases, Joint joint, const char *first, const char *second);

/* "B2"; and "B2, C4 and D5". */
const char *phrase_square(Phrases phrases, int square);
const char *phrase_squares(Phrases phrases, const SquareSet *squares);

/* "row 4", or "box 5 (E5:G7)" on a sheet. Rows and columns are the grid's own, counted from 1. */
const char *phrase_unit(Phrases phrases, Unit unit, UnitRole role);

/* A list of those, of MAX_STEP_UNITS at most. */
const char *phrase_units(Phrases phrases, const Unit *units, int count, UnitRole role);

/* As phrase_unit(), for a row or column whose sentence has a form of its own for "row 4". */
const char *phrase_unit_called(Phrases phrases, Unit unit, const char *name);

/* "7"; and with its article, "a 7" or "an 8". A block is "a block" in both. */
const char *phrase_value(Phrases phrases, int value);
const char *phrase_a_value(Phrases phrases, int value);

/* "3, 5 and 7", with `last` before the last. */
const char *phrase_values(Phrases phrases, unsigned values, Joint last);
