#include "book/tile_room.h"

enum { MOST_SQUARES_WITH_TILES = 81 };

bool tiles_are_wanted(const BookOptions *options, Shape shape, const Symbols *symbols) {
    bool is_bound = options->printing.printer != PRINTER_NONE || options->printing.is_booklet || options->first_day;
    return symbols->pictures && !options->omits_tiles && !is_bound && shape_squares(shape) <= MOST_SQUARES_WITH_TILES;
}

int tiles_needed(const Grid *givens) {
    return shape_squares(givens->shape) - grid_filled(givens);
}

/* Two symbols that are both never given could swap places. */
int tiles_needed_at_most(Shape shape) {
    return shape_squares(shape) - (shape.size - 1);
}

double tiles_fit(int side, double width, double height, TileRoom *room) {
    double best = 0;
    for (int across = 1; across <= room->count; across++) {
        double wide = across * TILE_SHARE;
        double high = tiles_rows(room->count, across) * TILE_SHARE;
        double if_below = MIN(width / MAX(side, wide), height / (side + TILE_GAP + high));
        double if_beside = MIN(width / (side + TILE_GAP + wide), height / MAX(side, high));
        if (MAX(if_below, if_beside) > best) {
            best = MAX(if_below, if_beside);
            room->across = across;
            room->is_beside = if_beside > if_below;
        }
    }
    return best;
}
