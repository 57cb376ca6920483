/* A grid that lacks a line is read with a label or a gap in its place, and one with a line too many without it. */
#pragma once

#include "read/locate/pairing_grid.h"
#include "read/locate/placement_set.h"

/* Whether a paired grid may have been read so. `grids` are all those on its sheet. */
bool has_doubtful_edge(const Table *table, const PairingGrid *grid, const PlacementSet *grids);
