#include "workbook/templates/endless.h"

#include "workbook/templates/own_puzzle_sheet.h"
#include "workbook/templates/print_sheet.h"
#include "workbook/templates/ready_boards.h"
#include "workbook/templates/stages_sheet.h"

/* More would make it slow to open, with the Engine and Print. */
enum { READY_BOARDS = 4 };

static void build(Canvas *canvas, const Banks *banks) {
    const Words *words = canvas_words(canvas);
    ReadyDesign design = {.title = TR(words, "Endless Sudoku"),
                          /* TRANSLATORS: with the board. A number may be added to it. A sheet's name: 28 characters at
                             most, and none of \ / [ ] : * ? ! */
                          .sheet_name = TR_CONTEXT(words, "sheet name", "Play"),
                          .count = READY_BOARDS,
                          .menus = game_menus_of_levels(words, &endless_template)};
    g_autofree ReadyBoards *boards = ready_boards_begin(canvas, banks->shape, &design);
    /* TRANSLATORS: it shows how a puzzle is made. A sheet's name: 31 characters at most, and none of \ / [ ] : * ? ! */
    CanvasSheet *stages_sheet = canvas_add_sheet(canvas, TR_CONTEXT(words, "sheet name", "Engine"));
    CanvasSheet *print_sheet = print_sheet_add(canvas);
    CanvasSheet *own_sheet = own_puzzle_sheet_add(canvas);
    GameInputs *inputs = ready_boards_add_banks(boards, banks);

    GameTable game = stages_sheet_write(stages_sheet, inputs, STAGES_WITH_SWITCHES);
    ready_boards_finish(boards, &game, own_sheet);
    print_sheet_write(print_sheet, inputs, ready_boards_level(boards));
}

const Template endless_template = {
    .name = "endless",
    .kind = DEFAULT_KIND,
    .size = 9,
    .sizes = (const int[]){9, 0},
    .bank_count = 4,
    .banks = {{.level = LEVEL_EASY}, {.level = LEVEL_MEDIUM}, {.level = LEVEL_HARD}, {.level = LEVEL_EXPERT}},
    .build = build,
};
