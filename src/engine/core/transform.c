#include "engine/core/transform.h"

typedef enum { MIRROR_NONE, MIRROR_TOP_TO_BOTTOM, MIRROR_LEFT_TO_RIGHT, MIRROR_COUNT } MirrorAxis;

static int random_quarter_turns(Random *random, unsigned moves, bool allows_odd) {
    if (!(moves & MOVE_ROTATE))
        return 0;
    int quarters = random_below(random, 4);
    return allows_odd ? quarters : quarters - quarters % 2;
}

static MirrorAxis random_mirror(Random *random, unsigned moves) {
    if (!(moves & MOVE_MIRROR))
        return MIRROR_NONE;
    MirrorAxis axis = (MirrorAxis)random_below(random, MIRROR_COUNT);
    /* Rotations make one mirror into the other, so with only one all eight transforms are equally likely. */
    if (moves & MOVE_ROTATE)
        axis = random_below(random, 2) ? MIRROR_TOP_TO_BOTTOM : MIRROR_NONE;
    return axis;
}

GridTransform grid_transform_random(Random *random, unsigned moves, bool allows_quarter_turns) {
    int quarters = random_quarter_turns(random, moves, allows_quarter_turns);
    MirrorAxis mirror = random_mirror(random, moves);
    bool rotation_reverses_rows = quarters == 1 || quarters == 2;
    bool rotation_reverses_columns = quarters == 2 || quarters == 3;
    return (GridTransform){
        .swaps_axes = quarters % 2,
        .reverses_rows = rotation_reverses_rows != (mirror == MIRROR_TOP_TO_BOTTOM),
        .reverses_columns = rotation_reverses_columns != (mirror == MIRROR_LEFT_TO_RIGHT),
    };
}

int grid_transform_source(GridTransform transform, int size, int square) {
    int row = transform.swaps_axes ? square % size : square / size;
    int column = transform.swaps_axes ? square / size : square % size;
    if (transform.reverses_rows)
        row = size - 1 - row;
    if (transform.reverses_columns)
        column = size - 1 - column;
    return row * size + column;
}
