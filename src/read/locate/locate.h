/* Finds the grids of a table: cells, then scored placements, then puzzles paired with their entries. */
#pragma once

#include "base/error.h"
#include "model/located_grid.h"
#include "model/remarks.h"
#include "read/overrides.h"
#include "table/table.h"

/*
 * Returns each LocatedGrid in reading order, in an array that owns them and borrows the table. Adds a Remark to
 * `remarks` for whatever was left out, or could be read in another way.
 */
GPtrArray *locate_grids(const Table *table, const Overrides *overrides, GArray *remarks, GError **error);
