/* A hash table whose keys are borrowed grids, compared by content. */
#pragma once

#include <glib.h>

GHashTable *grid_table_new(void);
