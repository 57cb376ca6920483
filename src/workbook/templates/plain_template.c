#include "workbook/templates/plain_template.h"

#include "workbook/templates/game.h"
#include "workbook/templates/own_puzzle_sheet.h"
#include "workbook/templates/print_sheet.h"

void plain_template_build(Canvas *canvas, const Template *template, const Banks *banks, ReadyDesign design) {
    const Words *words = canvas_words(canvas);
    design.sheet_name = TR_CONTEXT(words, "sheet name", "Play");
    design.menus = game_menus_of_levels(words, template);
    g_autofree ReadyBoards *boards = ready_boards_begin(canvas, banks->shape, &design);
    CanvasSheet *print_sheet = print_sheet_add(canvas);
    CanvasSheet *own_sheet = own_puzzle_sheet_add(canvas);
    GameInputs *inputs = ready_boards_add_banks(boards, banks);

    GameTable game = game_write_hidden(inputs, 0, 0);
    ready_boards_finish(boards, &game, own_sheet);
    print_sheet_write(print_sheet, inputs, ready_boards_level(boards));
}
