/* The endless game, with the addresses that players of the Sheets template know: level A1, status B1, board B2:J10. */
#include "workbook/templates/pages.h"

static void build(Canvas *canvas, const Stock *stock) {
    static const char *const levels[] = {"Easy", "Medium", "Hard", "Expert", NULL};
    Page *page = canvas_add_page(canvas, "Play");
    Page *engine = canvas_add_page(canvas, "Engine");
    Page *print = canvas_add_page(canvas, "Print");
    Page *own_page = canvas_add_page(canvas, "My puzzle");
    Dealer dealer = {0};
    Page *bank = deal_add_bank(canvas, stock, &dealer);
    Play play;
    play_begin(&play, page, (PlayStyle){stock->shape, &symbols_numbers, HELP_WRONG, .is_compact = true},
               "Endless Sudoku");
    Address level = {0, 0};
    page_text(page, level, levels[0], control_format());
    page_choices(page, level, levels);
    page_name(page, "Level", range_at(level, 1, 1), false);
    add_game_control(&play, &dealer);
    dealer.bank = choice_number(page, level, levels);
    Deal deal = write_stages(engine, &dealer, true);
    finish_dealt_play(&play, &deal, own_page);
    write_print_page(print, &dealer, bank, page_cell(page, level, NULL));
}

const Template endless_template = {
    .name = "endless",
    .size = 9,
    .sizes = (const int[]){9, 0},
    .bank_count = 4,
    .banks = {{.level = LEVEL_EASY}, {.level = LEVEL_MEDIUM}, {.level = LEVEL_HARD}, {.level = LEVEL_EXPERT}},
    .build = build,
};
