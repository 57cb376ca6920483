#include "engine/doppelblock/shuffle.h"

#include "engine/core/transform.h"

#include <string.h>

static Grid transformed(const Grid *grid, GridTransform transform) {
    int size = grid->shape.size;
    Grid result = grid_blank(grid->shape);
    /* A step down, or across, is the same step in the source from any square. */
    int corner = grid_transform_source(transform, size, 0);
    int down = grid_transform_source(transform, size, size) - corner;
    int across = grid_transform_source(transform, size, 1) - corner;
    for (int i = 0; i < size; i++) {
        /* Row i and column i cross on the diagonal, so they come from the lines through that square's source. */
        int from = corner + i * (down + across);
        result.clues[transform.swaps_axes ? size + i : i] = grid->clues[from / size];
        result.clues[transform.swaps_axes ? i : size + i] = grid->clues[size + from % size];
        for (int column = 0; column < size; column++)
            result.squares[i * size + column] = grid->squares[corner + i * down + column * across];
    }
    return result;
}

Grid doppelblock_shuffle(const Grid *grid, unsigned moves, Random random) {
    return transformed(grid, grid_transform_random(&random, moves, true));
}

uint64_t doppelblock_id(const Grid *grid) {
    uint64_t least = UINT64_MAX;
    for (int index = 0; index < GRID_TRANSFORMS; index++) {
        Grid other = transformed(grid, grid_transform_numbered(index));
        uint64_t hash = grid_hash(&other);
        if (hash < least)
            least = hash;
    }
    return mix_bits(least);
}

uint64_t doppelblock_solution_key(const Grid *solution) {
    Grid squares = *solution;
    memset(squares.clues, 0, sizeof squares.clues);
    return doppelblock_id(&squares);
}
