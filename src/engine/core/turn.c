#include "engine/core/turn.h"

Turn turn_draw(Random *random, unsigned moves, bool allows_quarters) {
    int quarters = moves & MOVE_ROTATE ? random_below(random, 4) & (allows_quarters ? 3 : 2) : 0;
    int mirrors = moves & MOVE_MIRROR ? random_below(random, 3) : 0; /* none, top to bottom, left to right */
    if (moves & MOVE_MIRROR && moves & MOVE_ROTATE)
        mirrors = random_below(random, 2); /* so that all eight are equally likely */
    return (Turn){quarters % 2, (quarters == 1 || quarters == 2) != (mirrors == 1), (quarters >= 2) != (mirrors == 2)};
}

int turn_source(Turn turn, int size, int square) {
    int row = turn.swaps_axes ? square % size : square / size;
    int column = turn.swaps_axes ? square / size : square % size;
    return (turn.reverses_rows ? size - 1 - row : row) * size + (turn.reverses_columns ? size - 1 - column : column);
}
