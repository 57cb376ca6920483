#include "engine/doppelblock/shuffle.h"

#include "engine/core/transform.h"

static Grid transformed(const Grid *grid, GridTransform transform) {
    int size = grid->shape.size;
    Grid result = grid_blank(grid->shape);
    for (int i = 0; i < size; i++) {
        /* Row i and column i cross on the diagonal, so they come from the lines through that square's source. */
        int from = grid_transform_source(transform, size, i * size + i);
        result.clues[transform.swaps_axes ? size + i : i] = grid->clues[from / size];
        result.clues[transform.swaps_axes ? i : size + i] = grid->clues[size + from % size];
    }
    for (int square = 0; square < size * size; square++)
        result.squares[square] = grid->squares[grid_transform_source(transform, size, square)];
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
