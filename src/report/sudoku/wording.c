#include "report/sudoku/wording.h"

#include "report/sudoku/explain.h"

static const char *rules(const Words *words, Shape shape, StringPool *pool) {
    return pool_printf(
        pool,
        /* TRANSLATORS: the rows and the columns of a box, and how many symbols there are. */
        TR_PLURAL(words, "Fill the grid so that every row, column and %dx%d box holds each of the %d symbols once.",
                  "Fill the grid so that every row, column and %dx%d box holds each of the %d symbols once.",
                  shape.size),
        shape.box_rows, shape.box_columns, shape.size);
}

static const char *conflict(Phrases phrases, const char *squares, int count) {
    return pool_printf(phrases.pool,
                       /* TRANSLATORS: a square, or a list of squares. */
                       TR_PLURAL(phrases.words, "a digit repeats in a row, column or box at %s",
                                 "a digit repeats in a row, column or box at %s", count),
                       squares);
}

const KindWording sudoku_wording = {
    .title = TR_LATER("Sudoku"),
    .advice =
        TR_LATER("Take a symbol that is given often, and look for a box in which it has only one place left. When that "
                 "runs dry, look for a square in which only one symbol fits. In harder puzzles, pencil in what each "
                 "square could be, and cross out as you go."),
    .rules = rules,
    .explain = sudoku_explain,
    .conflict = conflict,
};
