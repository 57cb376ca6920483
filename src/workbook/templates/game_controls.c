#include "workbook/templates/game_controls.h"

#include "report/terms.h"
#include "workbook/formula.h"
#include "workbook/menu.h"
#include "workbook/play/controls.h"

enum { FIRST_GAME = 1 };

GameMenus game_menus_of_levels(const Words *words, const Template *template) {
    GameMenus menus = {0};
    for (int bank = 0; bank < template->bank_count; bank++)
        menus.levels[bank] = level_title(words, template->banks[bank].level);
    return menus;
}

GameMenus game_menus_made_safe(StringPool *pool, GameMenus menus) {
    menu_choices(pool, menus.levels);
    menu_choices(pool, menus.patterns);
    return menus;
}

/* The place of a menu's choice among the very `choices` that it shows, counted from 0; 0 for anything else. */
static const char *choice_number(const CanvasSheet *sheet, Address menu, const char *const *choices) {
    const char *chosen = canvas_cell_ref(sheet, menu, NULL);
    const char *number = "0";
    for (int i = 1; choices[i]; i++)
        number =
            pool_printf(sheet->pool, "IF(%s=%s,%d,%s)", chosen, formula_quoted(sheet->pool, choices[i]), i, number);
    return number;
}

static Address add_game_control(PlaySheet *play) {
    /* TRANSLATORS: a game's number, as the label of a control. It shrinks if it has more than about 12 letters. */
    Address cell = play_add_control(play, TR_CONTEXT(play->words, "control", "Game"), "Game");
    canvas_put_number(play->sheet, cell, FIRST_GAME, control_format());
    /* TRANSLATORS: shown when an entry is refused: 255 characters at most. */
    const char *refusal = TR(play->words, "Type a whole number from 1 to 999,999.");
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_INTEGER,
                                      .criteria = LXW_VALIDATION_CRITERIA_BETWEEN,
                                      .minimum_number = FIRST_GAME,
                                      .maximum_number = LAST_GAME,
                                      .error_message = canvas_validation_message(play->sheet, refusal)};
    worksheet_data_validation_cell(play->sheet->worksheet, AT(cell), &validation);
    return cell;
}

static void follow(const PlaySheet *play, Address cell, const GameControls *earlier, const char *step) {
    const char *formula = pool_printf(play->pool, "%s%s", canvas_cell_ref(earlier->sheet, cell, play->sheet), step);
    canvas_put_formula(play->sheet, cell, formula, control_format());
}

GameControls game_controls_add(PlaySheet *play, const GameMenus *menus, const GameControls *earlier) {
    GameControls controls = {.sheet = play->sheet};
    /* TRANSLATORS: the label of a control. It shrinks if it has more than about 12 letters. */
    controls.level = play_add_menu(play, TR_CONTEXT(play->words, "control", "Level"), "Level", menus->levels);
    const char *name = play_cell_ref(play, controls.level);
    if (menus->patterns[0]) {
        controls.pattern =
            /* TRANSLATORS: of the givens, as the label of a control. It shrinks if it has more than about 12 letters.
             */
            play_add_menu(play, TR_CONTEXT(play->words, "control", "Pattern"), "Pattern", menus->patterns);
        name = pool_printf(play->pool, "%s&\" \"&%s", name, play_cell_ref(play, controls.pattern));
    }
    controls.game = add_game_control(play);
    play->game_name = pool_printf(play->pool, "%s&\" \"&%s", name, play_cell_ref(play, controls.game));
    if (earlier) {
        follow(play, controls.level, earlier, "");
        follow(play, controls.game, earlier, "+1");
        if (menus->patterns[0])
            follow(play, controls.pattern, earlier, "");
    }
    return controls;
}

GameInputs game_controls_inputs(const GameControls *controls, const GameMenus *menus) {
    const CanvasSheet *sheet = controls->sheet;
    GameInputs inputs = {.game_number = canvas_cell_ref(sheet, controls->game, NULL),
                         .bank_number = choice_number(sheet, controls->level, menus->levels)};
    if (menus->patterns[0]) {
        const char *pattern = choice_number(sheet, controls->pattern, menus->patterns);
        inputs.bank_number = pool_printf(sheet->pool, "%d*%s+%s", PATTERNS, inputs.bank_number, pattern);
        inputs.keeps_symmetry = pool_printf(sheet->pool, "%s=%d", pattern, PATTERN_SYMMETRIC);
    }
    return inputs;
}
