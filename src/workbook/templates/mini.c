#include "workbook/templates/mini.h"

#include "workbook/templates/plain_template.h"

static void build(Canvas *canvas, const Banks *banks) {
    const char *title = TR(canvas_words(canvas), "Mini Sudoku");
    plain_template_build(canvas, &mini_template, banks,
                         (ReadyDesign){.title = title, .count = MOST_READY_BOARDS, .can_strike_out = true});
}

const Template mini_template = {
    .name = "mini",
    .kind = DEFAULT_KIND,
    .size = 6,
    .sizes = (const int[]){4, 6, 0},
    .bank_count = 3,
    .banks = {{.level = LEVEL_BEGINNER}, {.level = LEVEL_EASY}, {.level = LEVEL_MEDIUM}},
    .build = build,
};
