/* The room beside a grid of pictures for its tiles: one to cut out for each empty square. */
#pragma once

#include "book/book.h"

/* Shares of a square. A tile is a little smaller, so that one that is cut roughly still fits. */
#define TILE_SHARE 0.92
#define TILE_GAP 0.45

/* Smaller ones are too fiddly for a child's scissors. */
#define SMALLEST_TILE (8 * MILLIMETRE)

typedef struct {
    int count;      /* that there is room for; 0 for no tiles */
    int across;     /* in a full row */
    bool is_beside; /* the grid, rather than below it */
} TileRoom;

/* Not where cutting would spoil a bound page, nor for grids that would need hundreds. */
bool tiles_are_wanted(const BookOptions *options, Shape shape, const Symbols *symbols);

int tiles_needed(const Grid *givens);

/* As many as any puzzle of this shape can need. */
int tiles_needed_at_most(Shape shape);

/* The largest square at which a grid with this side, in squares, and `room->count` tiles fit. It fills in the room. */
double tiles_fit(int side, double width, double height, TileRoom *room);

static inline int tiles_rows(int count, int across) {
    return (count + across - 1) / across;
}
