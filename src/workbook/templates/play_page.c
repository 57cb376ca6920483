/* A template's play sheet, and the page for the player's own puzzle. */
#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/live/live_rules.h"
#include "workbook/templates/pages.h"
#include "workbook/validation.h"

#define OWN "My own puzzle"

void add_game_control(Play *play, Dealer *dealer) {
    Address game = play_add_control(play, "Game", "Game", NULL);
    page_number(play->page, game, 1, control_format());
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
        number = pool_printf(page->pool, "IF(%s=\"%s\",%d,%s)", page_cell(page, menu, NULL), choices[i], i, number);
    return number;
}

static Address write_own_page(const Play *play, Page *page) {
    Address corner = {4 + play->margin, 1 + play->margin};
    write_heading(
        page, (Address){0, 1}, OWN,
        play->margin ? "Type the clues above and to the left of the grid, from a newspaper for instance."
                     : "Type the givens here, from a newspaper for instance. A repeat turns red.",
        pool_printf(page->pool, "Then choose \"" OWN "\" on the sheet %s, and reset its board.", play->page->name));
    writer_set_columns(page->sheet, 0, 0, 14);
    for (int line = 0; line < 2 * play->size * play->margin; line++)
        page_blank(page, board_clue_cell(corner, play->size, line), control_format());
    writer_set_columns(page->sheet, 1, corner.column + play->size - 1, play_square_size(play->size));
    for (int square = 0; square < play->size * play->size; square++) {
        writer_set_row(page->sheet, corner.row + square / play->size, play_square_size(play->size));
        page_blank(page, play_square(play, corner, square),
                   play_square_format(play, square, (Highlight){.bold = true}));
    }
    validation_add(page->writer->words, page->sheet, play_grid(play, corner), play->style.shape, play->style.symbols);
    g_autoptr(GArray) rules = highlight_rules_new();
    LiveGrid live = {.placement = placement_plain(LAYOUT_GRID, play->style.shape, corner),
                     .symbols = play->style.symbols};
    live_rules_of(play->style.shape)->add_rules(&live, rules);
    writer_add_rules(page->writer, page->sheet, rules);
    page_name(page, "OwnPuzzle", play_grid(play, corner), false);
    return corner;
}

void finish_dealt_play(Play *play, const Deal *deal, Page *own_page) {
    Page *page = play->page;
    Address source = play_add_control(play, "Puzzle", "Source", (const char *[]){"From the game", OWN, NULL});
    Address own = write_own_page(play, own_page);
    const char *is_own = pool_printf(page->pool, "%s=\"" OWN "\"", page_cell(page, source, page));
    play->is_unset = pool_printf(
        page->pool, "AND(%s,COUNT(%s)=0)", is_own,
        play->margin ? page_range(own_page, range_at(address_plus(own, -1, -1), play->size + 1, play->size + 1), page)
                     : page_range(page, play_grid(play, play->givens), page));
    for (int square = 0; square < play->size * play->size; square++) {
        Address solution = play_square(play, play->solution, square);
        const char *typed =
            pool_printf(page->pool, "TRIM(%s)", page_cell(own_page, play_square(play, own, square), page));
        const char *value = formula_value_of(page->pool, typed, play->style.symbols, play->values);
        const char *shown = play->style.shape.blocks
                                ? pool_printf(page->pool, "IF(%s=%d,\"#\",%s)", value, play->values, value)
                                : value;
        page_formula(page, solution,
                     pool_printf(page->pool, "IF(%s,\"\",%s)", is_own, deal_value(deal, STAGE_DIGITS, square, page)),
                     play->style.is_compact ? play_square_format(play, square, (Highlight){.ink = INK_MUTED})
                                            : PLAIN_FORMAT);
        page_formula(page, play_square(play, play->givens, square),
                     pool_printf(page->pool, "IF(%s,IF(IFERROR(%s,0)>0,%s,\"\"),IF(%s,%s,\"\"))", is_own, value, shown,
                                 deal_is_given(deal, STAGE_DIGITS, square, page), address_name(solution).text),
                     play->style.shows_puzzle ? play_square_format(play, square, (Highlight){.bold = true})
                                              : PLAIN_FORMAT);
    }
    for (int line = 0; line < 2 * play->size * play->margin; line++) {
        const char *typed = page_cell(own_page, board_clue_cell(own, play->size, line), page);
        page_formula(
            page, play_clue(play, line),
            pool_printf(page->pool, "IF(%s,IFERROR(TRIM(%s)*1,\"\"),%s)", is_own, typed, deal_clue(deal, line, page)),
            board_clue_format((CellFormat){.size = play_square_size(play->size) * 8 / 15}));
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
