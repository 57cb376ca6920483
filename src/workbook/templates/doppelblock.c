/* Doppelblock: each game is one of the bank's puzzles in one of its eight re-arrangements. */
#include "workbook/templates/pages.h"

static void build(Canvas *canvas, const Stock *stock) {
    static const char *const levels[] = {"Beginner", "Easy", "Medium", "Hard", NULL};
    build_plain_template(canvas, stock, levels, (PlayStyle){0}, "Doppelblock");
}

const Template doppelblock_template = {
    .name = "doppelblock",
    .kind = KIND_DOPPELBLOCK,
    .size = 6,
    .sizes = (const int[]){6, 7, 8, 0},
    .bank_count = 4,
    .banks = {{.level = LEVEL_BEGINNER}, {.level = LEVEL_EASY}, {.level = LEVEL_MEDIUM}, {.level = LEVEL_HARD}},
    .build = build,
};
