#include "write/sudoku/writer.h"

const Writer sudoku_writer = {
    .add_rules = sudoku_add_rules,
    .is_solved = sudoku_is_solved,
    .explain = sudoku_explain,
    .conflict_words = "a digit repeats in a row, column or box",
};
