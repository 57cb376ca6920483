/* A template's Print sheet: one page of six games, and one of their answers. */
#include "write/palette.h"
#include "write/workbook/board.h"
#include "write/workbook/templates/pages.h"

enum { ACROSS_PAGE = 2, GAMES = 6, GRID_WIDTH = 189, LABEL_HEIGHT = 33, GAP = 30 };

static Address corner_of(int size, int game, bool is_answer) {
    return (Address){(game + is_answer * GAMES) / ACROSS_PAGE * (size + 1) + 1, game % ACROSS_PAGE * (size + 1) + 1};
}

static void write_game(Page *page, const Deal *deal, int game, const char *level) {
    Shape shape = deal->dealer->shape;
    double square_size = GRID_WIDTH / (double)shape.size;
    Address puzzle = corner_of(shape.size, game, false);
    Address answer = corner_of(shape.size, game, true);
    const char *number = deal_game(deal, page);
    Dress label = {.look.bold = true, .at_bottom = true};
    page_formula(page, address_plus(puzzle, -1, 0), piece(page->pieces, "\"Game \"&%s&\" · \"&%s", number, level),
                 label);
    page_formula(page, address_plus(answer, -1, 0), piece(page->pieces, "\"Answer to game \"&%s", number), label);
    for (int row = -1; row < shape.size; row++) {
        author_set_row(page->sheet, puzzle.row + row, row < 0 ? LABEL_HEIGHT : square_size);
        author_set_row(page->sheet, answer.row + row, row < 0 ? LABEL_HEIGHT : square_size);
    }
    author_set_columns(page->sheet, puzzle.column - 1, puzzle.column - 1, game % ACROSS_PAGE ? GAP : 4);
    author_set_columns(page->sheet, puzzle.column, puzzle.column + shape.size - 1, square_size);
    for (int square = 0; square < shape_squares(shape); square++) {
        Address value = address_plus(answer, square / shape.size, square % shape.size);
        Dress dress =
            board_square_dress(shape, square, (Dress){.look.ink = INK_MUTED, .size = (int)(square_size * 0.6)});
        page_formula(page, value, deal_value(deal, STAGE_DIGITS, square, page), dress);
        dress.look = (Look){.bold = true};
        page_formula(page, address_plus(puzzle, square / shape.size, square % shape.size),
                     piece(page->pieces, "IF(%s,%s,\"\")", deal_is_given(deal, STAGE_DIGITS, square, page),
                           address_name(value).text),
                     dress);
    }
    g_autoptr(GArray) rules = rules_new();
    rules_add(rules, range_name(range_at(answer, shape.size, shape.size)).text,
              g_strdup_printf("%s<>\"\"", address_name(puzzle).text), (Look){.ink = INK_GIVEN, .bold = true});
    author_add_rules(page->author, page->sheet, rules);
}

void write_print_page(Page *page, const Dealer *dealer, Page *bank_page, const char *level) {
    int size = dealer->shape.size;
    for (int game = 0; game < GAMES; game++) {
        Deal deal = deal_write(dealer, bank_page, (Address){(game + 1) * DEAL_ROWS, 4}, game);
        write_game(page, &deal, game, level);
    }
    worksheet_set_h_pagebreaks(page->sheet, (lxw_row_t[]){(lxw_row_t)(corner_of(size, 0, true).row - 1), 0});
    worksheet_set_margins(page->sheet, 0.5, 0.5, 0.6, 0.6);
    worksheet_center_horizontally(page->sheet);
    worksheet_protect(page->sheet, NULL, NULL);
}
