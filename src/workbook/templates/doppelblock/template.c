#include "workbook/templates/doppelblock/template.h"

#include "report/terms.h"
#include "workbook/templates/plain_template.h"

enum { READY_BOARDS = 4 };

static void build(Canvas *canvas, const Banks *banks) {
    const char *title = kind_title(canvas_words(canvas), banks->shape);
    plain_template_build(canvas, &doppelblock_template, banks, (ReadyDesign){.title = title, .count = READY_BOARDS});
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
