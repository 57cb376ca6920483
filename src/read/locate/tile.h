/*
 * A sheet's loose digits, a tile at a time, for sliding windows over. Only the tiles near a digit are listed, so that
 * the time follows the cells and not the empty space between them.
 */
#pragma once

#include "read/locate/sheet_search.h"

enum {
    MOST_SPACERS = 3,
    LONGEST_WINDOW = MAX_SIZE + MOST_SPACERS,
    TILE_CORNERS = 48,                              /* tried in a tile, each way, from 1 */
    TILE_CELLS = TILE_CORNERS + LONGEST_WINDOW + 2, /* that those windows and their rings can cover, each way */
};

typedef struct {
    Address origin; /* of values[0][0]: one before the tile's first corner */
    uint8_t values[TILE_CELLS][TILE_CELLS];
    uint16_t sums[TILE_CELLS + 1][TILE_CELLS + 1]; /* digits above and to the left */
    Range extent;                                  /* of the digits, within the arrays */
    int highest;
} Tile;

/* The origins of the tiles in which a window that holds a digit could have its corner, in reading order. */
GArray *tile_origins(const SheetSearch *search);

/* Reads the loose digits from the tile's origin on. False if they are too few for any grid. */
bool tile_load(Tile *tile, const SheetSearch *search);

/* The corners, within the arrays, from which a window reaches no more than `margin` cells past the digits. */
Range tile_corners(const Tile *tile, const Placement *window, int margin);

static inline int tile_digits_in(const Tile *tile, int top, int left, int rows, int columns) {
    return tile->sums[top + rows][left + columns] - tile->sums[top][left + columns] - tile->sums[top + rows][left] +
           tile->sums[top][left];
}
