#include "read/locate/grid_table.h"

#include "engine/core/grid.h"

static guint hash_grid(const void *grid) {
    return (guint)grid_hash(grid);
}

static gboolean equal_grids(const void *a, const void *b) {
    return grid_equal(a, b);
}

GHashTable *grid_table_new(void) {
    return g_hash_table_new(hash_grid, equal_grids);
}
