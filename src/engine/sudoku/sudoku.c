#include "engine/sudoku/sudoku.h"

#include "engine/core/bits.h"
#include "engine/sudoku/effort.h"
#include "engine/sudoku/fingerprint.h"
#include "engine/sudoku/generate.h"
#include "engine/sudoku/geometry.h"
#include "engine/sudoku/grade.h"
#include "engine/sudoku/logic/ladder.h"
#include "engine/sudoku/resolve.h"
#include "engine/sudoku/shuffle.h"
#include "engine/sudoku/solver.h"
#include "engine/sudoku/walk.h"

#include <stdio.h>

enum { SHORTEST_BOX_SIDE = 2, LONGEST_BOX_SIDE = 4 };

static const int sizes[] = {4, 6, 8, 9, 12, 16, 0};

/* Boxes are as near to square as they can be, and wider than tall. */
static Shape usual_shape(int size) {
    int rows = SHORTEST_BOX_SIDE;
    while ((rows + 1) * (rows + 1) <= size)
        rows++;
    return (Shape){KIND_SUDOKU, (uint8_t)size, (uint8_t)rows, (uint8_t)(size / rows), 0};
}

static bool is_box_side(int length) {
    return length >= SHORTEST_BOX_SIDE && length <= LONGEST_BOX_SIDE;
}

bool sudoku_shape_with_boxes(int box_rows, int box_columns, Shape *shape) {
    if (!is_box_side(box_rows) || !is_box_side(box_columns))
        return false;
    *shape = (Shape){KIND_SUDOKU, (uint8_t)(box_rows * box_columns), (uint8_t)box_rows, (uint8_t)box_columns, 0};
    return true;
}

static int to_line(const Grid *restrict grid, char line[restrict MAX_LINE]) {
    int length = shape_squares(grid->shape);
    /* A whole number of vectors lets the compiler use them; a line has room for that. */
    enum { VECTOR_BYTES = 16 };
    int padded = (length + VECTOR_BYTES - 1) / VECTOR_BYTES * VECTOR_BYTES;
    for (int square = 0; square < padded; square++)
        line[square] = value_to_char(grid->squares[square]);
    line[length] = '\0';
    if (!shape_equal(grid->shape, usual_shape(grid->shape.size)))
        length += snprintf(line + length, (size_t)(MAX_LINE - length), ":%dx%d", grid->shape.box_rows,
                           grid->shape.box_columns);
    return length;
}

static SquareSet conflicts(const Grid *grid) {
    Geometry geometry;
    geometry_init(&geometry, grid->shape);
    SquareSet found = {{0}};
    for (int unit = 0; unit < geometry.units; unit++) {
        const uint8_t *members = geometry.members[unit];
        unsigned seen = 0;
        unsigned repeated = 0;
        for (int i = 0; i < geometry.size; i++) {
            unsigned value = value_bit(grid->squares[members[i]]);
            repeated |= seen & value;
            seen |= value;
        }
        for (int i = 0; repeated && i < geometry.size; i++)
            if (repeated & value_bit(grid->squares[members[i]]))
                set_add(&found, members[i]);
    }
    return found;
}

const Kind sudoku_kind = {
    .name = "sudoku",
    .title = "Sudoku",
    .clue_word = "givens",
    .controls = CONTROL_SYMMETRY | CONTROL_BALANCE | CONTROL_PATTERN,
    .sizes = sizes,
    .default_size = CLASSIC_SIZE,
    .technique_names = sudoku_technique_names,
    .moves = ALL_MOVES,
    .largest_size_with_few_ids = SMALLEST_SIZE,
    .few_solutions = {[4] = 288},
    .shape = usual_shape,
    .to_line = to_line,
    .count_solutions = sudoku_count_solutions,
    .conflicts = conflicts,
    .resolve = sudoku_resolve,
    .generate = sudoku_generate,
    .mask = sudoku_mask,
    .grade = sudoku_grade,
    .effort = sudoku_effort,
    .walk = sudoku_walk,
    .candidates = sudoku_candidates,
    .shuffle = sudoku_shuffle,
    .id = sudoku_id,
    .solution_key = sudoku_solution_key,
};
