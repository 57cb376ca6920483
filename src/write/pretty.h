/* A grid drawn in text, which the program can read back. */
#pragma once

#include "engine/core/grid.h"

#include <glib.h>

void pretty_append(GString *text, const Grid *grid);
