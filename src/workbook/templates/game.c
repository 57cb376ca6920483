#include "workbook/templates/game.h"

#include "model/drawing.h"
#include "workbook/play/onward_hint.h"
#include "workbook/templates/game_draws.h"
#include "workbook/templates/game_shuffles.h"

enum { HIDDEN_TABLE_COLUMN = BANK_COLUMNS + 1 };

static int picked_row(BankColumn column) {
    return GAME_ROW_PICKED + (int)column;
}

static void write_pick(GameTable *game) {
    game_begin_row(game, GAME_ROW_PICK, 1, TR(game->sheet->writer->words, "Row of the bank"));
    game_put_formula(game, GAME_ROW_PICK, 0,
                     pool_printf(game->pool, "(%s)*%d+MOD(%s,%d)+1", game->inputs->bank_number, BANK_DEPTH,
                                 game_own_ref(game, GAME_ROW_CHOICES, CHOICE_PUZZLE), BANK_DEPTH));
}

/* Fetches one text of the puzzle that the game draws from its bank. */
static void write_picked(GameTable *game, BankColumn column, const char *label) {
    const BankSheet *banks = &game->inputs->banks;
    const char *texts =
        canvas_range_ref(banks->sheet, range_at((Address){0, (int)column}, banks->rows, 1), game->sheet);
    game_begin_row(game, picked_row(column), 1, label);
    game_put_line(game, picked_row(column),
                  pool_printf(game->pool, "INDEX(%s,%s)", texts, game_own_ref(game, GAME_ROW_PICK, 0)));
}

/*
 * A line's offset tells which of the bank's lines it is. A row comes from a row after an even number of quarter turns,
 * and a column comes from a row after an odd number.
 */
static const char *shuffled_clue(const GameTable *game, int line) {
    int size = game->shape.size;
    bool is_column = line >= size;
    const char *offset = game_offset_ref(game, STAGE_DIGITS, is_column ? ACROSS : DOWN, line % size);
    const char *turns = game_own_ref(game, GAME_ROW_CHOICES, CHOICE_ROTATION);
    const char *comes_from_row = pool_printf(game->pool, "MOD(%s,2)=%d", turns, is_column);
    const char *bank_line =
        pool_printf(game->pool, "IF(%s,%s/%d,%d+%s)", comes_from_row, offset, size, size - 1, offset);
    return pool_printf(game->pool, "IFERROR(MID(%s,2*%s+1,2)*1,\"\")", game_own_ref(game, picked_row(BANK_CLUES), 0),
                       bank_line);
}

static void write_clues(GameTable *game) {
    int lines = 2 * game->shape.size;
    game_begin_row(game, GAME_ROW_CLUES, lines, TR(game->sheet->writer->words, "Clues after the shuffles"));
    for (int line = 0; line < lines; line++)
        game_put_formula(game, GAME_ROW_CLUES, line, shuffled_clue(game, line));
}

static GameTable write_table(const GameInputs *inputs, CanvasSheet *sheet, Address corner, bool is_shown, int later) {
    const Words *words = sheet->writer->words;
    GameTable game = {.inputs = inputs,
                      .shape = inputs->banks.shape,
                      .sheet = sheet,
                      .pool = sheet->pool,
                      .is_shown = is_shown,
                      .corner = corner};
    game_write_draws(&game, later);
    write_pick(&game);
    write_picked(&game, BANK_GIVENS, TR(words, "Puzzle from the bank"));
    /* TRANSLATORS: of the puzzle from the bank. */
    write_picked(&game, BANK_SOLUTION, TR(words, "Its solution"));
    if (drawing_margin(game.shape)) {
        /* TRANSLATORS: of the puzzle from the bank. */
        write_picked(&game, BANK_CLUES, TR(words, "Its clues"));
        /* TRANSLATORS: of the puzzle from the bank. */
        write_picked(&game, BANK_URGENCIES, TR(words, "The order of its hints"));
    }
    game_write_shuffles(&game);
    if (drawing_margin(game.shape))
        write_clues(&game);
    return game;
}

GameTable game_write(const GameInputs *inputs, CanvasSheet *sheet, Address corner) {
    return write_table(inputs, sheet, corner, true, 0);
}

GameTable game_write_hidden(const GameInputs *inputs, int slot, int later) {
    return write_table(inputs, inputs->banks.sheet, (Address){slot, HIDDEN_TABLE_COLUMN}, false, later);
}

const char *game_number(const GameTable *game, const CanvasSheet *from) {
    return game_cell_ref(game, GAME_ROW_NUMBER, 0, from);
}

/* The character of the picked givens, or solution, that a square has after a stage. */
static const char *character_of(const GameTable *game, BankColumn grid, ShuffleStage stage, int square,
                                const CanvasSheet *from) {
    return pool_printf(game->pool, "MID(%s,%s,1)", game_cell_ref(game, picked_row(grid), 0, from),
                       game_place(game, stage, square, from));
}

const char *game_symbol_of(const GameTable *game, const char *value) {
    g_autoptr(GString) symbols = g_string_new("");
    for (int each = 1; each <= shape_values(game->shape); each++)
        g_string_append_printf(symbols, ",%s", game_symbol(game, each));
    return pool_printf(game->pool, "CHOOSE(%s%s)", value, symbols->str);
}

const char *game_solution(const GameTable *game, ShuffleStage stage, int square, const CanvasSheet *from) {
    const char *value = pool_printf(game->pool, "%s*1", character_of(game, BANK_SOLUTION, stage, square, from));
    if (stage < STAGE_DIGITS)
        return game->shape.blocks ? game_symbol_of(game, value) : value;
    return pool_printf(game->pool, "INDEX(%s,1,%s)",
                       game_cells_ref(game, GAME_ROW_RELABELLING, 0, shape_values(game->shape), from), value);
}

const char *game_is_given(const GameTable *game, ShuffleStage stage, int square, const CanvasSheet *from) {
    return pool_printf(game->pool, "%s<>\".\"", character_of(game, BANK_GIVENS, stage, square, from));
}

const char *game_urgency(const GameTable *game, int square, const CanvasSheet *from) {
    return urgency_of_character(game->pool, game->shape,
                                character_of(game, BANK_URGENCIES, STAGE_DIGITS, square, from));
}

const char *game_clue(const GameTable *game, int line, const CanvasSheet *from) {
    return game_cell_ref(game, GAME_ROW_CLUES, line, from);
}
