/* The engine's front door: the table of functions for each kind of puzzle, and any puzzle's text line. */
#pragma once

#include "engine/core/kind.h"

const Kind *kind_by_id(KindId id);

static inline const Kind *kind_of(const Grid *grid) {
    return kind_by_id((KindId)grid->shape.kind);
}

/* How many solutions a shape has, if that is so few that one book can use them all; or else 0. */
static inline int shape_few_solutions(Shape shape) {
    return kind_by_id((KindId)shape.kind)->few_solutions[shape.size];
}

/* Gives a shape boxes of this many rows and columns. False if it has none, or those do not fit it. */
bool shape_set_boxes(Shape *shape, int box_rows, int box_columns);

/* Writes a grid's text line and returns its length. */
int grid_to_line(const Grid *grid, char line[MAX_LINE]);

/* The kind with whose name, in any letter case, and a colon a text begins; or NULL. */
const Kind *kind_of_line(const char *text);

/* Reads a line that begins so. If it is not sound, the listener, which may be NULL, hears why. */
bool grid_from_line(const char *text, size_t length, Grid *grid, const LineFaultListener *listener);
