/* One step of a hint as JSON. */
#pragma once

#include "report/phrases.h"

#include <jansson.h>

/* Adds `technique`, `place`, `eliminate`, `squares` and `text`. With no step, `text` says what is wrong instead. */
void hint_record(json_t *record, Phrases phrases, const Step *step, const char *text);

/* A value's number, or "#" for a block. The caller owns it. */
json_t *hint_value_json(Shape shape, int value);
