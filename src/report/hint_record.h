/* One step of a hint as JSON. */
#pragma once

#include "report/phrases.h"

#include <jansson.h>

/* Both add the same fields, which docs/commands.md lists. */
void hint_record_step(json_t *record, Phrases phrases, const Step *step);

/* `solution` is NULL for wrong entries. With it, the squares are those from which its values were struck out. */
void hint_record_mistake(json_t *record, Phrases phrases, const SquareSet *squares, const Grid *solution,
                         const char *text);

/* A value's number, or "#" for a block. The caller owns it. */
json_t *hint_value_json(Shape shape, int value);
