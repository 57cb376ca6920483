/* The pictures that a puzzle lacks, as tiles to cut out and paste into it. */
#pragma once

#include "book/tile_room.h"
#include "print/grid.h"

/*
 * From their top left corner, so many in a row, each with the side that suits the glyphs' square. They are sorted, so
 * their order tells nothing of their places.
 */
void tiles_draw(GlyphCache *glyphs, const Grid *givens, const Symbols *symbols, int across, double x, double y);
