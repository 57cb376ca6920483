#include "workbook/templates/game_controls.h"

#include "report/terms.h"
#include "workbook/formula.h"
#include "workbook/play/controls.h"

enum { FIRST_GAME = 1, LAST_GAME = 999999 };

LevelChoices level_choices(const Words *words, const Template *template) {
    LevelChoices choices = {0};
    for (int bank = 0; bank < template->bank_count; bank++)
        choices.texts[bank] = level_title(words, template->banks[bank].level);
    return choices;
}

const char *choice_number(const CanvasSheet *sheet, Address menu, const char *const *choices) {
    const char *chosen = canvas_cell_ref(sheet, menu, NULL);
    const char *number = "0";
    for (int i = 1; choices[i]; i++)
        number =
            pool_printf(sheet->pool, "IF(%s=%s,%d,%s)", chosen, formula_quoted(sheet->pool, choices[i]), i, number);
    return number;
}

const char *add_game_control(PlaySheet *play) {
    Address cell = play_add_control(play, TR_CONTEXT(play->words, "control", "Game"), "Game");
    canvas_put_number(play->sheet, cell, FIRST_GAME, control_format());
    const char *prompt = TR(play->words, "Type any number for a new puzzle, then reset the board.");
    const char *refusal = TR(play->words, "Type a whole number from 1 to 999,999.");
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_INTEGER,
                                      .criteria = LXW_VALIDATION_CRITERIA_BETWEEN,
                                      .minimum_number = FIRST_GAME,
                                      .maximum_number = LAST_GAME,
                                      .input_message = canvas_validation_message(play->sheet, prompt),
                                      .error_message = canvas_validation_message(play->sheet, refusal)};
    worksheet_data_validation_cell(play->sheet->worksheet, AT(cell), &validation);
    return canvas_cell_ref(play->sheet, cell, NULL);
}
