#include "write/sudoku/writer.h"

static const char *rules(Shape shape, Pieces *pieces) {
    return piece(pieces, "Fill the grid so that every row, column and %dx%d box holds each of the %d symbols once.",
                 shape.box_rows, shape.box_columns, shape.size);
}

static char *conflict_words(const Found *found, const Grid *position) {
    (void)found, (void)position;
    return g_strdup("a digit repeats in a row, column or box");
}

const Writer sudoku_writer = {
    .rules_repeat = true,
    .rules = rules,
    .advice = "Take a symbol that is given often, and look for a box in which it has only one place left. When that "
              "runs dry, look for a square in which only one symbol fits. In harder puzzles, pencil in what each "
              "square could be, and cross out as you go.",
    .add_rules = sudoku_add_rules,
    .is_solved = sudoku_is_solved,
    .explain = sudoku_explain,
    .conflict_words = conflict_words,
};
