/*
 * Colour refinement. Every given has a colour, and so has every row, column, box, band, stack and value: the sum of
 * its givens' colours. Each round recolours a given from those six. Sums have no order, and rows and columns are
 * treated alike, so no shuffle can change the result.
 */
#include "engine/sudoku/shuffle.h"

enum { ROUNDS = 4 };

typedef enum { ROW, COLUMN, BAND, STACK, BOX, VALUE, GROUPS } Group;

typedef struct {
    uint8_t groups[GROUPS];
    uint64_t colour;
} Given;

/*
 * In a nearly full grid all lines look alike, so a given starts with something that still differs: the rectangles
 * of two values, crosswise, that it is a corner of.
 */
static uint64_t first_colour(const Grid *grid, uint8_t (*row_of)[MAX_SIZE + 1], int row, int column) {
    Shape shape = grid->shape;
    int value = grid->squares[row * shape.size + column];
    uint64_t colour = 1;
    for (int other = 0; other < shape.size; other++) {
        int partner = grid->squares[row * shape.size + other];
        int far_row = row_of[column][partner] - 1;
        if (other == column || !partner || far_row < 0 || grid->squares[far_row * shape.size + other] != value)
            continue;
        bool is_narrow =
            other / shape.box_columns == column / shape.box_columns || far_row / shape.box_rows == row / shape.box_rows;
        colour += is_narrow ? 1U << 16 : 1U << 8;
    }
    return mix_bits(colour);
}

static int list_givens(const Grid *grid, Given *givens) {
    Shape shape = grid->shape;
    uint8_t row_of[MAX_SIZE][MAX_SIZE + 1] = {0}; /* by column and value, counted from 1 */
    for (int row = 0; row < shape.size; row++)
        for (int column = 0; column < shape.size; column++)
            row_of[column][grid->squares[row * shape.size + column]] = (uint8_t)(row + 1);
    int count = 0;
    for (uint8_t row = 0; row < shape.size; row++) {
        for (uint8_t column = 0; column < shape.size; column++) {
            uint8_t value = grid->squares[row * shape.size + column];
            if (!value)
                continue;
            uint8_t band = row / shape.box_rows;
            uint8_t stack = column / shape.box_columns;
            givens[count++] =
                (Given){{row, column, band, stack, (uint8_t)(band * shape.box_rows + stack), (uint8_t)(value - 1)},
                        first_colour(grid, row_of, row, column)};
        }
    }
    return count;
}

uint64_t sudoku_id(const Grid *grid) {
    Given givens[MAX_SQUARES];
    int count = list_givens(grid, givens);
    uint64_t id = 0;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t sums[GROUPS][MAX_SIZE] = {0};
        for (int i = 0; i < count; i++)
            for (int group = 0; group < GROUPS; group++)
                sums[group][givens[i].groups[group]] += givens[i].colour;
        id = 0;
        for (int i = 0; i < count; i++) {
            const uint8_t *groups = givens[i].groups;
            uint64_t lines =
                mix_bits(sums[ROW][groups[ROW]] + 3 * sums[BAND][groups[BAND]] * sums[BAND][groups[BAND]]) +
                mix_bits(sums[COLUMN][groups[COLUMN]] + 3 * sums[STACK][groups[STACK]] * sums[STACK][groups[STACK]]);
            givens[i].colour = mix_bits(givens[i].colour + lines +
                                        mix_bits(sums[BOX][groups[BOX]] + mix_bits(sums[VALUE][groups[VALUE]])));
            id += givens[i].colour;
        }
    }
    return mix_bits(id + grid->shape.size);
}
