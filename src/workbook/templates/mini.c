/* Mini Sudoku, 6x6 or 4x4, where options can be struck out and hints say which. */
#include "workbook/templates/pages.h"

static void build(Canvas *canvas, const Stock *stock) {
    static const char *const levels[] = {"Beginner", "Easy", "Medium", NULL};
    build_plain_template(canvas, stock, levels, (PlayStyle){.has_strikes = true}, "Mini Sudoku");
}

const Template mini_template = {
    .name = "mini",
    .size = 6,
    .sizes = (const int[]){4, 6, 0},
    .bank_count = 3,
    .banks = {{.level = LEVEL_BEGINNER}, {.level = LEVEL_EASY}, {.level = LEVEL_MEDIUM}},
    .build = build,
};
