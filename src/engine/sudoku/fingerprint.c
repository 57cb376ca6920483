/*
 * Colour refinement. Every given has a colour, and so has every row, column, box, band, stack and value: the sum of
 * its givens' colours. Each round recolours a given from those six. Sums have no order, and rows and columns are
 * treated alike, so no shuffle can change the result.
 */
#include "engine/sudoku/fingerprint.h"

#include "engine/core/random.h"

enum { REFINEMENT_ROUNDS = 4 };

/* What a rectangle adds to a first colour. They are far enough apart that the two are counted separately. */
enum { FOUR_BOX_RECTANGLE = 1 << 8, TWO_BOX_RECTANGLE = 1 << 16 };

typedef enum { GROUP_ROW, GROUP_COLUMN, GROUP_BAND, GROUP_STACK, GROUP_BOX, GROUP_VALUE, GROUP_TYPES } GroupType;

typedef struct {
    uint8_t groups[GROUP_TYPES];
    uint64_t colour;
} ColouredGiven;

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
        bool is_in_two_boxes =
            other / shape.box_columns == column / shape.box_columns || far_row / shape.box_rows == row / shape.box_rows;
        colour += is_in_two_boxes ? TWO_BOX_RECTANGLE : FOUR_BOX_RECTANGLE;
    }
    return mix_bits(colour);
}

static int list_givens(const Grid *grid, ColouredGiven *givens) {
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
            uint8_t box = (uint8_t)(band * shape.box_rows + stack);
            givens[count++] = (ColouredGiven){{row, column, band, stack, box, (uint8_t)(value - 1)},
                                              first_colour(grid, row_of, row, column)};
        }
    }
    return count;
}

/* Squaring the sum of the band, or stack, keeps it from being confused with that of the line. */
static inline uint64_t line_colour(uint64_t line, uint64_t band) {
    return mix_bits(line + 3 * band * band);
}

static inline uint64_t next_colour(const ColouredGiven *given, uint64_t (*sums)[MAX_SIZE]) {
    const uint8_t *groups = given->groups;
    uint64_t row = line_colour(sums[GROUP_ROW][groups[GROUP_ROW]], sums[GROUP_BAND][groups[GROUP_BAND]]);
    uint64_t column = line_colour(sums[GROUP_COLUMN][groups[GROUP_COLUMN]], sums[GROUP_STACK][groups[GROUP_STACK]]);
    uint64_t value = mix_bits(sums[GROUP_VALUE][groups[GROUP_VALUE]]);
    uint64_t box_and_value = mix_bits(sums[GROUP_BOX][groups[GROUP_BOX]] + value);
    return mix_bits(given->colour + row + column + box_and_value);
}

uint64_t sudoku_id(const Grid *grid) {
    ColouredGiven givens[MAX_SQUARES];
    int count = list_givens(grid, givens);
    uint64_t id = 0;
    for (int round = 0; round < REFINEMENT_ROUNDS; round++) {
        uint64_t sums[GROUP_TYPES][MAX_SIZE] = {0};
        for (int i = 0; i < count; i++)
            for (int group = 0; group < GROUP_TYPES; group++)
                sums[group][givens[i].groups[group]] += givens[i].colour;
        id = 0;
        for (int i = 0; i < count; i++) {
            givens[i].colour = next_colour(&givens[i], sums);
            id += givens[i].colour;
        }
    }
    return mix_bits(id + grid->shape.size);
}
