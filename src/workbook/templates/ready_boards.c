#include "workbook/templates/ready_boards.h"

#include "workbook/play/concatenation.h"
#include "workbook/play/controls.h"
#include "workbook/play/play.h"
#include "workbook/play/status.h"
#include "workbook/templates/game.h"
#include "workbook/templates/print_sheet.h"
#include "workbook/templates/puzzle_source.h"

#include <string.h>

ReadyBoards *ready_boards_begin(Canvas *canvas, Shape shape, const ReadyDesign *design) {
    ReadyBoards *boards = g_new0(ReadyBoards, 1);
    boards->count = design->count;
    for (int i = 0; i < design->count; i++) {
        g_autofree char *name = i ? g_strdup_printf("%s %d", design->sheet_name, i + 1) : g_strdup(design->sheet_name);
        PlayStyle style = {.shape = shape,
                           .symbols = symbols_usual(shape),
                           .most_help = HELP_WRONG,
                           .can_strike_out = design->can_strike_out,
                           .deals_games = true,
                           .has_local_names = i > 0};
        play_begin(&boards->plays[i], canvas_add_sheet(canvas, name), style, design->title);
        GameMenus menus = game_menus_made_safe(boards->plays[i].pool, design->menus);
        boards->controls[i] = game_controls_add(&boards->plays[i], &menus, i ? &boards->controls[i - 1] : NULL);
        boards->inputs[i] = game_controls_inputs(&boards->controls[i], &menus);
    }
    return boards;
}

GameInputs *ready_boards_add_banks(ReadyBoards *boards, const Banks *banks) {
    BankSheet sheet = bank_sheet_add(boards->plays[0].sheet->canvas, banks);
    for (int i = 0; i < boards->count; i++)
        boards->inputs[i].banks = sheet;
    return &boards->inputs[0];
}

const char *ready_boards_level(const ReadyBoards *boards) {
    return canvas_cell_ref(boards->controls[0].sheet, boards->controls[0].level, NULL);
}

/* A number that no board has. */
static const char *unplayed_game(const ReadyBoards *boards, const PlaySheet *from) {
    g_autoptr(GString) games = g_string_new("");
    for (int i = 0; i < boards->count; i++)
        g_string_append_printf(games, "%s%s", i ? "," : "",
                               canvas_cell_ref(boards->controls[i].sheet, boards->controls[i].game, from->sheet));
    return pool_printf(from->pool, "MOD(MAX(%s),%d)+1", games->str, LAST_GAME);
}

/* What a board that is done says of the next game. */
static const char *way_on(const ReadyBoards *boards, int index) {
    const PlaySheet *play = &boards->plays[index];
    StringPool *pool = play->pool;
    /* TRANSLATORS: the first %s is "Done! Congratulations", perhaps with the time, and has no full stop. Then a number.
     * Game is a control. */
    const char *format = TR(play->words, "%s. For another, type %s in Game");
    const char *by_number = play_done_status(play, format, concat_value(pool, unplayed_game(boards, play)));
    if (index + 1 == boards->count)
        return by_number;
    /* TRANSLATORS: the first %s is "Done! Congratulations", perhaps with the time, and has no full stop. Then a sheet,
     * such as "Play 2". */
    format = TR(play->words, "%s. The next game is on the sheet %s");
    const char *by_link = play_done_status(play, format, play[1].sheet->name);
    return pool_printf(pool, "IF(%s+%s=0,%s,%s)", play_filled_count(play + 1, play->sheet),
                       play_fault_count(play + 1, play->sheet), by_link, by_number);
}

static void fill_board(ReadyBoards *boards, int index, const GameTable *first, CanvasSheet *own_sheet) {
    PlaySheet *play = &boards->plays[index];
    if (index == 0) {
        puzzle_source_write_either(play, first, own_sheet);
        return;
    }
    GameInputs *inputs = &boards->inputs[index];
    memcpy(inputs->stage_is_on, first->inputs->stage_is_on, sizeof inputs->stage_is_on);
    GameTable game = game_write_hidden(inputs, PRINTED_GAMES + index, 0);
    puzzle_source_write(play, &game);
    play->earlier_help = canvas_cell_ref(play[-1].sheet, play[-1].help_menu, play->sheet);
}

void ready_boards_finish(ReadyBoards *boards, const GameTable *first, CanvasSheet *own_sheet) {
    Address done_statuses[MOST_READY_BOARDS];
    for (int i = 0; i < boards->count; i++) {
        PlaySheet *play = &boards->plays[i];
        fill_board(boards, i, first, own_sheet);
        done_statuses[i] = play_take_helpers(play, 1);
        play->done_status = play_cell_ref(play, done_statuses[i]);
        play_finish(play);
    }
    for (int i = 0; i < boards->count; i++) {
        const PlaySheet *play = &boards->plays[i];
        play_put_helper(play, done_statuses[i], way_on(boards, i));
        if (i + 1 < boards->count)
            /* TRANSLATORS: on a button, which shrinks beyond about 18 letters. */
            play_add_button(play, play + 1, TR(play->words, "Next game"));
        else
            /* TRANSLATORS: on a button, which shrinks beyond about 18 letters. */
            play_add_button(play, boards->plays, TR(play->words, "First board"));
    }
}
