#include "workbook/templates/game_table.h"

#include "model/palette.h"

enum { CELL_TYPE_SIZE = 7, LABEL_TYPE_SIZE = 8 };

static const CellFormat number_format = {
    .highlight.ink = INK_MUTED, .size = CELL_TYPE_SIZE, .alignment = ALIGN_CENTRE, .shrinks = true};

const char *game_cells_ref(const GameTable *game, int row, int first, int count, const CanvasSheet *from) {
    return canvas_range_ref(game->sheet, range_at(address_plus(game->corner, row, first), 1, count), from);
}

const char *game_cell_ref(const GameTable *game, int row, int index, const CanvasSheet *from) {
    return game_cells_ref(game, row, index, 1, from);
}

const char *game_own_ref(const GameTable *game, int row, int index) {
    return game_cell_ref(game, row, index, game->sheet);
}

void game_put_formula(const GameTable *game, int row, int index, const char *formula) {
    canvas_put_formula(game->sheet, address_plus(game->corner, row, index), formula, number_format);
}

void game_put_number(const GameTable *game, int row, int index, int number) {
    canvas_put_number(game->sheet, address_plus(game->corner, row, index), number, number_format);
}

void game_put_label(const GameTable *game, int row, const char *text) {
    canvas_put_text(game->sheet, address_plus(game->corner, row, -1), text,
                    (CellFormat){.highlight.ink = INK_MUTED, .size = LABEL_TYPE_SIZE});
}

void game_put_line(const GameTable *game, int row, const char *formula) {
    canvas_put_formula(game->sheet, address_plus(game->corner, row, 0), formula,
                       (CellFormat){.highlight.ink = INK_MUTED, .size = CELL_TYPE_SIZE});
}
