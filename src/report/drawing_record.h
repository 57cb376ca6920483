/* A drawing as JSON, for a program that shows grids itself and knows no kind. docs/commands.md lists the fields. */
#pragma once

#include "model/drawing.h"
#include "report/record.h"

/* Sets `drawing` in a record. Squares are named as `located` names them. */
void record_add_drawing(json_t *record, const LocatedGrid *located, const Drawing *drawing);
