/* A template's play sheet, and the page for the player's own puzzle. */
#include "write/palette.h"
#include "write/workbook/board.h"
#include "write/workbook/templates/pages.h"
#include "write/writers.h"

#define OWN "My own puzzle"

void add_game_control(Play *play, Dealer *dealer) {
    Address game = play_add_control(play, "Game", "Game", NULL);
    page_number(play->page, game, 1, control_dress());
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_INTEGER,
                                      .criteria = LXW_VALIDATION_CRITERIA_BETWEEN,
                                      .minimum_number = 1,
                                      .maximum_number = 999999,
                                      .input_message = "Type any number for a new puzzle, then reset the board.",
                                      .error_message = "Type a whole number from 1 to 999,999."};
    worksheet_data_validation_cell(play->page->sheet, AT(game), &validation);
    dealer->game = page_cell(play->page, game, NULL);
}

const char *choice_number(const Page *page, Address menu, const char *const *choices) {
    const char *number = "0";
    for (int i = 1; choices[i]; i++)
        number = piece(page->pieces, "IF(%s=\"%s\",%d,%s)", page_cell(page, menu, NULL), choices[i], i, number);
    return number;
}

static Address write_own_page(const Play *play, Page *page) {
    Address corner = {4 + play->margin, 1 + play->margin};
    write_heading(
        page, (Address){0, 1}, OWN,
        play->margin ? "Type the clues above and to the left of the grid, from a newspaper for instance."
                     : "Type the givens here, from a newspaper for instance. A repeat turns red.",
        piece(page->pieces, "Then choose \"" OWN "\" on the sheet %s, and reset its board.", play->page->name));
    author_set_columns(page->sheet, 0, 0, 14);
    for (int line = 0; line < 2 * play->size * play->margin; line++)
        page_blank(page, board_clue_cell(corner, play->size, line), control_dress());
    author_set_columns(page->sheet, 1, corner.column + play->size - 1, play_square_size(play->size));
    for (int square = 0; square < play->size * play->size; square++) {
        author_set_row(page->sheet, corner.row + square / play->size, play_square_size(play->size));
        page_blank(page, play_square(play, corner, square), play_square_dress(play, square, (Look){.bold = true}));
    }
    board_validate(&(Board){.shape = play->style.shape, .symbols = play->style.symbols}, page->sheet,
                   play_grid(play, corner));
    g_autoptr(GArray) rules = rules_new();
    LiveGrid live = {.placement = placement_plain(LAYOUT_GRID, play->style.shape, corner),
                     .symbols = play->style.symbols};
    writer_of(play->style.shape)->add_rules(&live, rules);
    author_add_rules(page->author, page->sheet, rules);
    page_name(page, "OwnPuzzle", play_grid(play, corner), false);
    return corner;
}

void finish_dealt_play(Play *play, const Deal *deal, Page *own_page) {
    Page *page = play->page;
    Address source = play_add_control(play, "Puzzle", "Source", (const char *[]){"From the game", OWN, NULL});
    Address own = write_own_page(play, own_page);
    const char *is_own = piece(page->pieces, "%s=\"" OWN "\"", page_cell(page, source, page));
    play->is_unset = piece(
        page->pieces, "AND(%s,COUNT(%s)=0)", is_own,
        play->margin ? page_range(own_page, range_at(address_plus(own, -1, -1), play->size + 1, play->size + 1), page)
                     : page_range(page, play_grid(play, play->givens), page));
    for (int square = 0; square < play->size * play->size; square++) {
        Address solution = play_square(play, play->solution, square);
        const char *typed = piece(page->pieces, "TRIM(%s)", page_cell(own_page, play_square(play, own, square), page));
        const char *value = piece_value_of(page->pieces, typed, play->style.symbols, play->values);
        const char *shown =
            play->style.shape.blocks ? piece(page->pieces, "IF(%s=%d,\"#\",%s)", value, play->values, value) : value;
        page_formula(page, solution,
                     piece(page->pieces, "IF(%s,\"\",%s)", is_own, deal_value(deal, STAGE_DIGITS, square, page)),
                     play->style.is_compact ? play_square_dress(play, square, (Look){.ink = INK_MUTED}) : NO_DRESS);
        page_formula(page, play_square(play, play->givens, square),
                     piece(page->pieces, "IF(%s,IF(IFERROR(%s,0)>0,%s,\"\"),IF(%s,%s,\"\"))", is_own, value, shown,
                           deal_is_given(deal, STAGE_DIGITS, square, page), address_name(solution).text),
                     play->style.shows_puzzle ? play_square_dress(play, square, (Look){.bold = true}) : NO_DRESS);
    }
    for (int line = 0; line < 2 * play->size * play->margin; line++) {
        const char *typed = page_cell(own_page, board_clue_cell(own, play->size, line), page);
        page_formula(
            page, play_clue(play, line),
            piece(page->pieces, "IF(%s,IFERROR(TRIM(%s)*1,\"\"),%s)", is_own, typed, deal_clue(deal, line, page)),
            board_clue_dress((Dress){.size = play_square_size(play->size) * 8 / 15}));
    }
    play_finish(play);
}

void build_plain_template(Canvas *canvas, const Stock *stock, const char *const *levels, PlayStyle style,
                          const char *title) {
    Page *page = canvas_add_page(canvas, "Play");
    Page *print = canvas_add_page(canvas, "Print");
    Page *own_page = canvas_add_page(canvas, "My puzzle");
    Dealer dealer = {0};
    Page *bank = deal_add_bank(canvas, stock, &dealer);
    Play play;
    style.shape = stock->shape;
    style.symbols = symbols_usual(stock->shape);
    style.most_help = HELP_WRONG;
    play_begin(&play, page, style, title);
    Address level = play_add_control(&play, "Level", "Level", levels);
    add_game_control(&play, &dealer);
    dealer.bank = choice_number(page, level, levels);
    Deal deal = deal_write(&dealer, bank, (Address){0, 4}, 0);
    finish_dealt_play(&play, &deal, own_page);
    write_print_page(print, &dealer, bank, page_cell(page, level, NULL));
}
