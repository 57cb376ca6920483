#include "workbook/templates/plain_template.h"

#include "workbook/play/controls.h"
#include "workbook/play/play.h"
#include "workbook/templates/game.h"
#include "workbook/templates/game_controls.h"
#include "workbook/templates/own_puzzle_sheet.h"
#include "workbook/templates/print_sheet.h"
#include "workbook/templates/puzzle_source.h"

void plain_template_build(Canvas *canvas, const Template *template, const Banks *banks, PlayStyle style,
                          const char *title) {
    const Words *words = canvas_words(canvas);
    CanvasSheet *play_sheet = canvas_add_sheet(canvas, TR_CONTEXT(words, "sheet name", "Play"));
    CanvasSheet *print_sheet = print_sheet_add(canvas);
    CanvasSheet *own_sheet = own_puzzle_sheet_add(canvas);
    GameInputs inputs = {.banks = bank_sheet_add(canvas, banks)};

    PlaySheet play;
    style.shape = banks->shape;
    style.symbols = symbols_usual(banks->shape);
    style.most_help = HELP_WRONG;
    play_begin(&play, play_sheet, style, title);
    LevelChoices levels = level_choices(words, template);
    Address level_menu = play_add_menu(&play, TR_CONTEXT(words, "control", "Level"), "Level", levels.texts);
    inputs.bank_number = choice_number(play_sheet, level_menu, levels.texts);
    inputs.game_number = add_game_control(&play);

    GameTable game = game_write_hidden(&inputs, 0, 0);
    puzzle_source_write(&play, &game, own_sheet);
    play_finish(&play);
    print_sheet_write(print_sheet, &inputs, canvas_cell_ref(play_sheet, level_menu, NULL));
}
