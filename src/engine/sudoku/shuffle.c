#include "engine/sudoku/shuffle.h"

static void order_or_keep(Random *random, bool shuffles, uint8_t *order, int count) {
    for (int i = 0; i < count; i++)
        order[i] = (uint8_t)i;
    if (shuffles)
        random_order(random, order, count);
}

/* Where each row, or column, comes from. Lines move only with their group, or within it. */
static void order_lines(Random *random, int size, int group_size, bool groups_move, bool lines_move, uint8_t *from) {
    uint8_t groups[MAX_SIZE] = {0};
    order_or_keep(random, groups_move, groups, size / group_size);
    for (int group = 0; group < size / group_size; group++) {
        uint8_t lines[MAX_SIZE];
        order_or_keep(random, lines_move, lines, group_size);
        for (int line = 0; line < group_size; line++)
            from[group * group_size + line] = (uint8_t)(groups[group] * group_size + lines[line]);
    }
}

Grid sudoku_shuffle(const Grid *grid, unsigned moves, Random random) {
    Shape shape = grid->shape;
    uint8_t rows[MAX_SIZE] = {0};
    uint8_t columns[MAX_SIZE] = {0};
    uint8_t values[MAX_SIZE] = {0};
    order_lines(&random, shape.size, shape.box_rows, moves & MOVE_BANDS, moves & MOVE_ROWS, rows);
    order_lines(&random, shape.size, shape.box_columns, moves & MOVE_STACKS, moves & MOVE_COLUMNS, columns);
    order_or_keep(&random, moves & MOVE_DIGITS, values, shape.size);
    /* A quarter turn would stand oblong boxes on end. */
    GridTransform transform = grid_transform_random(&random, moves, shape.box_rows == shape.box_columns);
    Grid shuffled = grid_blank(shape);
    for (int square = 0; square < shape_squares(shape); square++) {
        int from = grid_transform_source(transform, shape.size, square);
        int value = grid->squares[rows[from / shape.size] * shape.size + columns[from % shape.size]];
        shuffled.squares[square] = (uint8_t)(value ? values[value - 1] + 1 : 0);
    }
    return shuffled;
}
