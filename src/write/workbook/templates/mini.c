/* Mini Sudoku, 6x6 or 4x4, where options can be struck out and hints say which. */
#include "write/workbook/templates/pages.h"

static void build(Canvas *canvas, const Stock *stock) {
    static const char *const levels[] = {"Beginner", "Easy", "Medium", NULL};
    Page *page = canvas_add_page(canvas, "Play");
    Page *print = canvas_add_page(canvas, "Print");
    Page *own_page = canvas_add_page(canvas, "My puzzle");
    Dealer dealer = {0};
    Page *bank = deal_add_bank(canvas, stock, &dealer);
    Play play;
    play_begin(&play, page, (PlayStyle){stock->shape, &symbols_numbers, HELP_WRONG, .has_strikes = true},
               "Mini Sudoku");
    Address level = play_add_control(&play, "Level", "Level", levels);
    add_game_control(&play, &dealer);
    dealer.bank = choice_number(page, level, levels);
    Deal deal = deal_write(&dealer, bank, (Address){0, 4}, 0);
    finish_dealt_play(&play, &deal, own_page);
    write_print_page(print, &dealer, bank, page_cell(page, level, NULL));
}

const Template mini_template = {
    .name = "mini",
    .size = 6,
    .sizes = (const int[]){4, 6, 0},
    .bank_count = 3,
    .banks = {{.level = LEVEL_BEGINNER}, {.level = LEVEL_EASY}, {.level = LEVEL_MEDIUM}},
    .build = build,
};
