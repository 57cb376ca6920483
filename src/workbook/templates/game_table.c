#include "workbook/templates/game_table.h"

#include "engine/kinds.h"
#include "model/palette.h"

enum { CELL_TYPE_SIZE = 7, LABEL_TYPE_SIZE = 8 };

static const CellFormat number_format = {.highlight.ink = INK_MUTED,
                                         .size = CELL_TYPE_SIZE,
                                         .alignment = ALIGN_CENTRE,
                                         .shrinks = true,
                                         .is_left_to_right = true};

bool game_allows(const GameTable *game, ShuffleStage stage) {
    static const unsigned move_of_stage[SHUFFLE_STAGES] = {
        [STAGE_BANDS] = MOVE_BANDS,     [STAGE_STACKS] = MOVE_STACKS, [STAGE_MIRROR] = MOVE_MIRROR,
        [STAGE_ROTATION] = MOVE_ROTATE, [STAGE_ROWS] = MOVE_ROWS,     [STAGE_COLUMNS] = MOVE_COLUMNS,
        [STAGE_DIGITS] = MOVE_DIGITS,
    };
    return kind_by_id((KindId)game->shape.kind)->moves & move_of_stage[stage];
}

void game_begin_row(GameTable *game, int row, int count, const char *label) {
    game->starts[row] =
        game->is_shown ? address_plus(game->corner, row, 0) : address_plus(game->corner, 0, game->length);
    game->length += count;
    if (game->is_shown)
        canvas_put_text(game->sheet, address_plus(game->starts[row], 0, -1), label,
                        (CellFormat){.highlight.ink = INK_MUTED, .size = LABEL_TYPE_SIZE, .shrinks = true});
}

static Range cells_at(const GameTable *game, int row, int first, int count) {
    return range_at(address_plus(game->starts[row], 0, first), 1, count);
}

const char *game_cells_ref(const GameTable *game, int row, int first, int count, const CanvasSheet *from) {
    return canvas_range_ref(game->sheet, cells_at(game, row, first, count), from);
}

const char *game_cell_ref(const GameTable *game, int row, int index, const CanvasSheet *from) {
    return game_cells_ref(game, row, index, 1, from);
}

const char *game_own_refs(const GameTable *game, int row, int first, int count) {
    return g_string_chunk_insert(game->pool, range_name(cells_at(game, row, first, count)).text);
}

const char *game_own_ref(const GameTable *game, int row, int index) {
    return game_own_refs(game, row, index, 1);
}

static CellFormat if_shown(const GameTable *game, CellFormat format) {
    return game->is_shown ? format : PLAIN_FORMAT;
}

void game_put_formula(const GameTable *game, int row, int index, const char *formula) {
    canvas_put_formula(game->sheet, address_plus(game->starts[row], 0, index), formula, if_shown(game, number_format));
}

void game_put_number(const GameTable *game, int row, int index, int number) {
    canvas_put_number(game->sheet, address_plus(game->starts[row], 0, index), number, if_shown(game, number_format));
}

void game_put_line(const GameTable *game, int row, const char *formula) {
    canvas_put_formula(
        game->sheet, game->starts[row], formula,
        if_shown(game, (CellFormat){.highlight.ink = INK_MUTED, .size = CELL_TYPE_SIZE, .is_left_to_right = true}));
}
