#include "engine/sudoku/sudoku.h"

#include "engine/core/bits.h"
#include "engine/core/kind_title.h"
#include "engine/latin/logic/ladder.h"
#include "engine/latin/syllabus.h"
#include "engine/latin/walk.h"
#include "engine/sudoku/effort.h"
#include "engine/sudoku/fingerprint.h"
#include "engine/sudoku/generate.h"
#include "engine/sudoku/grade.h"
#include "engine/sudoku/resolve.h"
#include "engine/sudoku/shuffle.h"
#include "engine/sudoku/solver.h"

enum { SHORTEST_BOX_SIDE = 2, LONGEST_BOX_SIDE = 4 };

static const int sizes[] = {4, 6, 8, 9, 12, 16, 0};

static Shape usual_shape(int size) {
    return shape_boxed(KIND_SUDOKU, size, 0);
}

static bool is_box_side(int length) {
    return length >= SHORTEST_BOX_SIDE && length <= LONGEST_BOX_SIDE;
}

bool sudoku_shape_with_boxes(int box_rows, int box_columns, Shape *shape) {
    if (!is_box_side(box_rows) || !is_box_side(box_columns))
        return false;
    *shape = (Shape){KIND_SUDOKU, (uint8_t)(box_rows * box_columns), (uint8_t)box_rows, (uint8_t)box_columns, 0, 0};
    return true;
}

static char *write_squares(char *restrict line, const Grid *restrict grid) {
    int length = shape_squares(grid->shape);
    /* A whole number of vectors lets the compiler use them; a line has room for that. */
    enum { VECTOR_BYTES = 16 };
    for (int first = 0; first < length; first += VECTOR_BYTES) {
        const uint8_t *squares = grid->squares + first;
        for (int i = 0; i < VECTOR_BYTES; i++)
            line[first + i] = value_to_char(squares[i]);
    }
    return line + length;
}

/* As conflicts_of(). Readers ask this of every grid that they try, and it is several times as quick without Rules. */
static SquareSet conflicts(const Grid *grid) {
    Shape shape = grid->shape;
    unsigned seen[CLASSIC_UNITS][MAX_SIZE] = {{0}};
    unsigned repeated[CLASSIC_UNITS][MAX_SIZE] = {{0}};
    uint8_t units[MAX_PLAIN_SQUARES][CLASSIC_UNITS];
    for (int square = 0; square < shape_squares(shape); square++) {
        const int indexes[] = {square / shape.size, square % shape.size, shape_box_of(shape, square)};
        for (int type = 0; type < CLASSIC_UNITS; type++) {
            units[square][type] = (uint8_t)indexes[type];
            repeated[type][indexes[type]] |= seen[type][indexes[type]] & value_bit(grid->squares[square]);
            seen[type][indexes[type]] |= value_bit(grid->squares[square]);
        }
    }
    SquareSet found = {{0}};
    for (int square = 0; square < shape_squares(shape); square++)
        for (int type = 0; type < CLASSIC_UNITS; type++)
            if (repeated[type][units[square][type]] & value_bit(grid->squares[square]))
                set_add(&found, square);
    return found;
}

const Kind sudoku_kind = {
    .name = "sudoku",
    .title = KIND_TITLE("Sudoku"),
    .controls = CONTROL_CLUES | CONTROL_SYMMETRY | CONTROL_BALANCE | CONTROL_PATTERN,
    .sizes = sizes,
    .default_size = CLASSIC_SIZE,
    .technique_names = technique_names,
    .moves = ALL_MOVES,
    .largest_size_with_few_ids = SMALLEST_SIZE,
    .few_solutions = {[4] = 288},
    .bands = {[6] = {[LEVEL_EASY] = {7.8F, 13}, {20, 41}, {55, 63}, {79, 0}},
              [8] = {[LEVEL_MEDIUM] = {35, 85}, {95, 160}, {175, 0}},
              [9] = {[LEVEL_MEDIUM] = {55, 120}, {135, 235}, {260, 0}}},
    .shape = usual_shape,
    .write_fields = write_squares,
    .count_solutions = sudoku_count_solutions,
    .conflicts = conflicts,
    .resolve = sudoku_resolve,
    .generate = sudoku_generate,
    .mask = sudoku_mask,
    .grade = sudoku_grade,
    .effort = sudoku_effort,
    .walk = latin_walk,
    .syllabus = &latin_syllabus,
    .candidates = latin_candidates,
    .shuffle = sudoku_shuffle,
    .id = sudoku_id,
    .solution_key = sudoku_solution_key,
};
