/* A template's Print sheet: one page of six games, and one of their answers. */
#include "model/drawing.h"
#include "model/palette.h"
#include "report/wording.h"
#include "workbook/board.h"
#include "workbook/templates/pages.h"

enum { ACROSS_PAGE = 2, GAMES = 6, GRID_WIDTH = 189, LABEL_HEIGHT = 33, GAP = 30 };

static Address corner_of(Shape shape, int game, bool is_answer) {
    int margin = drawing_margin(shape);
    int pitch = shape.size + margin + 1;
    return (Address){(game + is_answer * GAMES) / ACROSS_PAGE * pitch + 1 + margin,
                     game % ACROSS_PAGE * pitch + 1 + margin};
}

static void write_game(Page *page, const Deal *deal, int game, const char *level) {
    Shape shape = deal->dealer->shape;
    int margin = drawing_margin(shape);
    double square_size = GRID_WIDTH / (double)(shape.size + margin);
    Address puzzle = corner_of(shape, game, false);
    Address answer = corner_of(shape, game, true);
    const char *number = deal_game(deal, page);
    CellFormat label = {.highlight.bold = true, .at_bottom = true};
    page_formula(page, address_plus(puzzle, -1 - margin, -margin),
                 pool_printf(page->pool, "\"Game \"&%s&\" · \"&%s", number, level), label);
    page_formula(page, address_plus(answer, -1 - margin, -margin),
                 pool_printf(page->pool, "\"Answer to game \"&%s", number), label);
    for (int row = -1 - margin; row < shape.size; row++) {
        writer_set_row(page->sheet, puzzle.row + row, row < -margin ? LABEL_HEIGHT : square_size);
        writer_set_row(page->sheet, answer.row + row, row < -margin ? LABEL_HEIGHT : square_size);
    }
    writer_set_columns(page->sheet, puzzle.column - 1 - margin, puzzle.column - 1 - margin,
                       game % ACROSS_PAGE ? GAP : 4);
    for (int i = 0; i < 4 * shape.size * margin; i++)
        page_formula(page, board_clue_cell(i % 2 ? answer : puzzle, shape.size, i / 2), deal_clue(deal, i / 2, page),
                     board_clue_format((CellFormat){.size = square_size * 0.6}));
    writer_set_columns(page->sheet, puzzle.column - margin, puzzle.column + shape.size - 1, square_size);
    for (int square = 0; square < shape_squares(shape); square++) {
        Address value = address_plus(answer, square / shape.size, square % shape.size);
        CellFormat cell_format = board_square_format(
            shape, square, (CellFormat){.highlight.ink = INK_MUTED, .size = (int)(square_size * 0.6)});
        page_formula(page, value, deal_value(deal, STAGE_DIGITS, square, page), cell_format);
        cell_format.highlight = (Highlight){.bold = true};
        page_formula(page, address_plus(puzzle, square / shape.size, square % shape.size),
                     pool_printf(page->pool, "IF(%s,%s,\"\")", deal_is_given(deal, STAGE_DIGITS, square, page),
                                 address_name(value).text),
                     cell_format);
    }
    g_autoptr(GArray) rules = highlight_rules_new();
    for (int i = 0; shape.blocks && i < 2; i++)
        highlight_rules_add(rules, range_name(range_at(i ? answer : puzzle, shape.size, shape.size)).text,
                            g_strdup_printf("%s=\"#\"", address_name(i ? answer : puzzle).text), HIGHLIGHT_BLOCK);
    highlight_rules_add(rules, range_name(range_at(answer, shape.size, shape.size)).text,
                        g_strdup_printf("%s<>\"\"", address_name(puzzle).text),
                        (Highlight){.ink = INK_GIVEN, .bold = true});
    writer_add_rules(page->writer, page->sheet, rules);
}

void write_print_page(Page *page, const Dealer *dealer, Page *bank_page, const char *level) {

    for (int game = 0; game < GAMES; game++) {
        Deal deal = deal_write(dealer, bank_page, (Address){(game + 1) * DEAL_ROWS, 4}, game);
        write_game(page, &deal, game, level);
    }
    worksheet_set_h_pagebreaks(
        page->sheet,
        (lxw_row_t[]){(lxw_row_t)(corner_of(dealer->shape, 0, true).row - 1 - drawing_margin(dealer->shape)), 0});
    worksheet_set_margins(page->sheet, 0.5, 0.5, 0.6, 0.6);
    worksheet_center_horizontally(page->sheet);
    g_autofree char *rules =
        writer_header_text(wording_of(dealer->shape)->rules(page->writer->words, dealer->shape, page->pool));
    worksheet_set_footer(page->sheet, pool_printf(page->pool, "&C&8 %s", rules));
    worksheet_protect(page->sheet, NULL, NULL);
}
