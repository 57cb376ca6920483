/* The Puzzler: the puzzle and the board side by side, and a Lab for the curious. */
#include "workbook/templates/pages.h"

static void build(Canvas *canvas, const Stock *stock) {
    static const char *const levels[] = {"Simple", "Average", "Difficult", NULL};
    static const char *const patterns[] = {"Random", "Symmetric", NULL};
    Page *page = canvas_add_page(canvas, "Solve");
    Page *own_page = canvas_add_page(canvas, "My puzzle");
    Page *lab = canvas_add_page(canvas, "Lab");
    Dealer dealer = {0};
    deal_add_bank(canvas, stock, &dealer);
    Play play;
    play_begin(&play, page, (PlayStyle){stock->shape, &symbols_numbers, HELP_WRONG, .shows_puzzle = true},
               "Sudoku Puzzler");
    const char *level = choice_number(page, play_add_control(&play, "Level", "Level", levels), levels);
    const char *pattern = choice_number(page, play_add_control(&play, "Pattern", "Pattern", patterns), patterns);
    add_game_control(&play, &dealer);
    dealer.bank = pool_printf(page->pool, "2*%s+%s", level, pattern);
    dealer.keeps_symmetry = pool_printf(page->pool, "%s=1", pattern);
    Deal deal = write_stages(lab, &dealer, false);
    worksheet_protect(lab->sheet, NULL, NULL);
    finish_dealt_play(&play, &deal, own_page);
}

#define BOTH_PATTERNS(its_level, givens)                                        \
    {.level = (its_level), .clues = (givens), .symmetry = SYMMETRY_NONE}, {     \
        .level = (its_level), .clues = (givens), .symmetry = SYMMETRY_ROTATE180 \
    }

const Template puzzler_template = {
    .name = "puzzler",
    .size = 9,
    .sizes = (const int[]){9, 0},
    .bank_count = 6,
    .banks = {BOTH_PATTERNS(LEVEL_BEGINNER, 45), BOTH_PATTERNS(LEVEL_EASY, 36), BOTH_PATTERNS(LEVEL_MEDIUM, 27)},
    .build = build,
};
