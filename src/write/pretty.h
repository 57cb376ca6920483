/* A grid drawn in text. Without highlights the program can read it back. */
#pragma once

#include "engine/core/grid.h"

#include <glib.h>

typedef struct {
    const Grid *givens; /* in bold; may be NULL */
    SquareSet faults;   /* red; or, without colour, followed by ! */
    SquareSet focus;    /* green; or followed by < */
    bool has_colour;    /* by a terminal's escape codes */
} Highlights;

void pretty_append(GString *text, const Grid *grid, const Highlights *highlights);
