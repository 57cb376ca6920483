/* What a unit, and a set of squares, are called in the job's language. */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"
#include "engine/core/step.h"
#include "model/located_grid.h"

/* Where a unit's name stands in its sentence. English has one form for them all, but other languages have cases. */
typedef enum { AS_SUBJECT, AS_OBJECT, AFTER_OPENING_IN, AFTER_IN, AFTER_OF, UNIT_ROLES } UnitRole;

/* "row 4", or "row 4 of the middle grid". */
const char *unit_term_as(const Words *words, Shape shape, Unit unit, UnitRole role, StringPool *pool);

/* "the cage at B2", or the same for a region: by its first square. */
const char *unit_term_at(const Words *words, Unit unit, UnitRole role, const char *square, StringPool *pool);

/* As a subject, or by itself. */
const char *unit_term(const Words *words, Shape shape, Unit unit, StringPool *pool);

/* "a row, column or box": whatever a digit may not repeat in. */
const char *any_unit_term(const Words *words, Shape shape);

/* The same, after "in". */
const char *any_unit_term_after_in(const Words *words, Shape shape);

/* "its row, column and box": the same for one square. */
const char *own_units_term(const Words *words, const Grid *grid, int square);

/* "B2", "B2 and C4", "B2, C4 and D5"; past `most` names, "B2, C4 and 7 more". The caller frees it. */
char *square_list(const Words *words, const LocatedGrid *located, const SquareSet *squares, int most);
