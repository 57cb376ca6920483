/* A list, such as .sdm: each line has whole puzzles as fields, with any other fields beside them. */
#pragma once

#include "engine/core/grid.h"
#include "read/text/line_type.h"

#include <stddef.h>

typedef struct {
    const char *text; /* borrowed */
    size_t length;
    LineType type;
    Grid grid; /* if it is a puzzle */
} ListField;

/* Reads the next field and moves `rest` past it; false if there is none. `boxes` is as for line_read(). */
bool list_next_field(const char **rest, Shape boxes, ListField *field);

/* The same for the next Doppelblock, whose commas part no fields. All else is passed over. */
bool list_next_doppelblock(const char **rest, ListField *field);

/* Whether no field is left. */
bool list_is_at_end(const char *rest);

/* Whether anything in a line would part two fields. */
bool list_has_separator(const char *line);

/* Whether any line of a text has a whole puzzle. */
bool list_has_puzzle(const char *text);
