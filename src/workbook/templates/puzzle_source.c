#include "workbook/templates/puzzle_source.h"

#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/formula.h"
#include "workbook/play/controls.h"
#include "workbook/templates/game.h"
#include "workbook/templates/own_puzzle_sheet.h"

typedef struct {
    const CanvasSheet *sheet;
    Address grid;
    const char *is_chosen; /* a condition */
} OwnPuzzle;

static OwnPuzzle offer_own_puzzle(PlaySheet *play, CanvasSheet *own_sheet) {
    const char *own_choice = TR_CONTEXT(play->words, "puzzle menu", "My own puzzle");
    const char *const choices[] = {TR_CONTEXT(play->words, "puzzle menu", "From the game"), own_choice, NULL};
    Address menu = play_add_menu(play, TR_CONTEXT(play->words, "control", "Puzzle"), "Source", choices);
    const char *is_chosen =
        pool_printf(play->pool, "%s=%s", play_cell_ref(play, menu), formula_quoted(play->pool, own_choice));
    return (OwnPuzzle){
        .sheet = own_sheet, .grid = own_puzzle_sheet_write(own_sheet, play, own_choice), .is_chosen = is_chosen};
}

/* A puzzle with clues may well have no given, so there the clues count too. */
static void prompt_for_own_puzzle(PlaySheet *play, const OwnPuzzle *own) {
    const char *numbers = play_grid_ref(play, play->givens);
    if (play->margin)
        numbers = canvas_range_ref(own->sheet, play_grid_with_clues(play, own->grid), play->sheet);
    play->lacks_puzzle = pool_printf(play->pool, "AND(%s,COUNT(%s)=0)", own->is_chosen, numbers);
    /* TRANSLATORS: the name of the sheet "My puzzle". */
    play->lacks_puzzle_status =
        pool_printf(play->pool, TR(play->words, "Type your givens on the sheet %s."), own->sheet->name);
}

static const char *typed_in(const PlaySheet *play, const OwnPuzzle *own, Address cell) {
    return pool_printf(play->pool, "TRIM(%s)", canvas_cell_ref(own->sheet, cell, play->sheet));
}

static void write_solution(const PlaySheet *play, const GameTable *game, const OwnPuzzle *own, int square) {
    const char *formula = pool_printf(play->pool, "IF(%s,\"\",%s)", own->is_chosen,
                                      game_solution(game, STAGE_DIGITS, square, play->sheet));
    CellFormat format =
        play->style.is_compact ? play_square_format(play, square, (Highlight){.ink = INK_MUTED}) : PLAIN_FORMAT;
    canvas_put_formula(play->sheet, play_square(play, play->solution, square), formula, format);
}

static void write_given(const PlaySheet *play, const GameTable *game, const OwnPuzzle *own, int square) {
    const char *typed = typed_in(play, own, play_square(play, own->grid, square));
    const char *value = formula_value_of(play->pool, typed, play->style.symbols, play->values);
    const char *of_own = pool_printf(play->pool, "IF(IFERROR(%s,0)>0,%s,\"\")", value, game_symbol_of(game, value));
    const char *of_game =
        pool_printf(play->pool, "IF(%s,%s,\"\")", game_is_given(game, STAGE_DIGITS, square, play->sheet),
                    play_square_ref(play, play->solution, square));
    CellFormat format =
        play->style.shows_puzzle ? play_square_format(play, square, (Highlight){.bold = true}) : PLAIN_FORMAT;
    canvas_put_formula(play->sheet, play_square(play, play->givens, square),
                       pool_printf(play->pool, "IF(%s,%s,%s)", own->is_chosen, of_own, of_game), format);
}

static void write_clue(const PlaySheet *play, const GameTable *game, const OwnPuzzle *own, int line) {
    const char *typed = typed_in(play, own, drawing_clue_cell(own->grid, play->size, line));
    const char *formula = pool_printf(play->pool, "IF(%s,IFERROR(%s*1,\"\"),%s)", own->is_chosen, typed,
                                      game_clue(game, line, play->sheet));
    canvas_put_formula(play->sheet, drawing_clue_cell(play->board, play->size, line), formula, play_clue_format(play));
}

void puzzle_source_write(PlaySheet *play, const GameTable *game, CanvasSheet *own_sheet) {
    OwnPuzzle own = offer_own_puzzle(play, own_sheet);
    prompt_for_own_puzzle(play, &own);
    for (int square = 0; square < play->squares; square++) {
        write_solution(play, game, &own, square);
        write_given(play, game, &own, square);
    }
    for (int line = 0; line < play_clue_count(play); line++)
        write_clue(play, game, &own, line);
}
