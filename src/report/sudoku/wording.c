#include "report/sudoku/wording.h"

static const char *rules(const Words *words, Shape shape, StringPool *pool) {
    return pool_printf(
        pool, TR(words, "Fill the grid so that every row, column and %dx%d box holds each of the %d symbols once."),
        shape.box_rows, shape.box_columns, shape.size);
}

static char *conflict_words(const Words *words, const LocatedGrid *located, const Grid *position) {
    (void)located, (void)position;
    return g_strdup(TR(words, "a digit repeats in a row, column or box"));
}

const KindWording sudoku_wording = {
    .title = TR_LATER("Sudoku"),
    .rules = rules,
    .advice = "Take a symbol that is given often, and look for a box in which it has only one place left. When that "
              "runs dry, look for a square in which only one symbol fits. In harder puzzles, pencil in what each "
              "square could be, and cross out as you go.",
    .explain = sudoku_explain,
    .conflict_words = conflict_words,
};
