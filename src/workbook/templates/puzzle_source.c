#include "workbook/templates/puzzle_source.h"

#include "workbook/board.h"
#include "workbook/formula.h"
#include "workbook/menu.h"
#include "workbook/play/controls.h"
#include "workbook/play/spellings.h"
#include "workbook/templates/game.h"
#include "workbook/templates/own_puzzle_sheet.h"

typedef struct {
    const CanvasSheet *sheet;
    Address grid;
    const char *is_chosen; /* a condition */
} OwnPuzzle;

static OwnPuzzle offer_own_puzzle(PlaySheet *play, CanvasSheet *own_sheet) {
    /* TRANSLATORS: a choice in a dropdown, of about 20 letters at most. The choices must differ. */
    const char *of_game = TR_CONTEXT(play->words, "puzzle menu", "From the game");
    /* TRANSLATORS: a choice in a dropdown, of about 20 letters at most. The choices must differ. */
    const char *choices[] = {of_game, TR_CONTEXT(play->words, "puzzle menu", "My own puzzle"), NULL};
    menu_choices(play->pool, choices);
    const char *own_choice = choices[1];
    /* TRANSLATORS: the label of a control. It shrinks if it has more than about 12 letters. */
    Address menu = play_add_menu(play, TR_CONTEXT(play->words, "control", "Puzzle"), "Source", choices);
    const char *is_chosen =
        pool_printf(play->pool, "%s=%s", play_cell_ref(play, menu), formula_quoted(play->pool, own_choice));
    play->game_name = pool_printf(play->pool, "IF(%s,%s,%s)", is_chosen, play_cell_ref(play, menu), play->game_name);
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

/* A cell is found by its place in a frame, since a number that is cut and pasted would drag a reference along. */
static const char *typed_in(const PlaySheet *play, const OwnPuzzle *own, const char *row, int column) {
    int reach = play->margin + 1;
    Range frame = range_at(address_plus(own->grid, -reach, -reach), reach + play->size + 1, reach + play->size + 1);
    return pool_printf(play->pool, "INDEX(%s,%s+%d,%d)", canvas_range_ref(own->sheet, frame, play->sheet), row, reach,
                       column + reach + 1);
}

/* `own` is NULL on a board that has only the game. */
static const char *own_or(const PlaySheet *play, const OwnPuzzle *own, const char *of_own, const char *of_game) {
    return own ? pool_printf(play->pool, "IF(%s,%s,%s)", own->is_chosen, of_own, of_game) : of_game;
}

static const char *own_given(const PlaySheet *play, const GameTable *game, const OwnPuzzle *own, int square) {
    const char *value = play_value_in(play, typed_in(play, own, play_own_row(play), square % play->size));
    return pool_printf(play->pool, "IFERROR(%s,\"\")", game_symbol_of(game, value));
}

static void write_square(const PlaySheet *play, const GameTable *game, const OwnPuzzle *own, int square) {
    const char *answer = game_solution(game, STAGE_DIGITS, square, play->sheet);
    play_put_helper(play, play_square(play, play->solution, square), own_or(play, own, "\"\"", answer));
    const char *given =
        pool_printf(play->pool, "IF(%s,%s,\"\")", game_is_given(game, STAGE_DIGITS, square, play->sheet),
                    play_square_ref(play, play->solution, square));
    play_put_helper(play, play_square(play, play->givens, square),
                    own_or(play, own, own ? own_given(play, game, own, square) : NULL, given));
}

/* Some programs take an empty text for 0, which is a clue. */
static const char *own_clue(const PlaySheet *play, const OwnPuzzle *own, int line) {
    int column = drawing_clue_cell(own->grid, play->size, line).column - own->grid.column;
    const char *typed = pool_printf(play->pool, "TRIM(%s)", typed_in(play, own, play_own_row(play), column));
    return pool_printf(play->pool, "IF(%s=\"\",\"\",IFERROR(%s*1,\"\"))", typed, typed);
}

static void write_puzzle(PlaySheet *play, const GameTable *game, const OwnPuzzle *own) {
    for (int square = 0; square < play->squares; square++)
        write_square(play, game, own, square);
    for (int square = 0; play->margin && square < play->squares; square++)
        play->urgencies[square] = game_urgency(game, square, play->sheet);
    for (int line = 0; line < play_clue_count(play); line++)
        canvas_put_formula(
            play->sheet, drawing_clue_cell(play->board, play->size, line),
            own_or(play, own, own ? own_clue(play, own, line) : NULL, game_clue(game, line, play->sheet)),
            play_clue_format(play));
}

void puzzle_source_write(PlaySheet *play, const GameTable *game) {
    write_puzzle(play, game, NULL);
}

void puzzle_source_write_either(PlaySheet *play, const GameTable *game, CanvasSheet *own_sheet) {
    OwnPuzzle own = offer_own_puzzle(play, own_sheet);
    prompt_for_own_puzzle(play, &own);
    write_puzzle(play, game, &own);
}
