#include "workbook/play/boards.h"

#include "model/palette.h"
#include "workbook/board.h"
#include "workbook/play/logic.h"
#include "workbook/play/spellings.h"

/* The given of a square of either board. The formula is the same in every square, so pasting keeps it right. */
static const char *own_given(const PlaySheet *play) {
    const char *corner = play_cell_ref(play, play->board);
    return pool_printf(play->pool, "INDEX(%s,MOD(ROW()-ROW(%s),%d)+1,COLUMN()-COLUMN(%s)+1)",
                       play_grid_ref(play, play->givens), corner, play->pitch, corner);
}

/* A given's square takes only that given, and any other square takes any symbol. */
static void validate_squares(const PlaySheet *play, Address board) {
    const char *cell = play_square_ref(play, board, 0);
    const char *given = own_given(play);
    const char *formula =
        pool_printf(play->pool, "IF(%s=\"\",%s,TRIM(%s)=%s&\"\")", given, play_spells_value(play, cell), cell, given);
    const char *refusal = TR(play->words, "Type one of the puzzle's symbols, in a square that is not grey.");
    lxw_data_validation validation = {.validate = LXW_VALIDATION_TYPE_CUSTOM_FORMULA,
                                      .value_formula = (char *)formula,
                                      .ignore_blank = LXW_VALIDATION_OFF,
                                      .error_message = canvas_validation_message(play->sheet, refusal)};
    worksheet_data_validation_range(play->sheet->worksheet, OVER(play_grid(play, board)), &validation);
}

/* Each rule looks at the state that is level with its square, so rules pasted from the fresh board stay right. */
static void colour_squares(const PlaySheet *play, Address board) {
    const Highlight highlights[SQUARE_STATES] = {
        [SQUARE_ALTERED] = HIGHLIGHT_ALTERED,
        [SQUARE_ERASED] = HIGHLIGHT_ALTERED,
        [SQUARE_CONFLICTING_GIVEN] = HIGHLIGHT_CONFLICT_GIVEN,
        [SQUARE_CONFLICTING] = HIGHLIGHT_CONFLICT,
        [SQUARE_GIVEN] = HIGHLIGHT_GIVEN,
        [SQUARE_UNREADABLE] = HIGHLIGHT_UNREADABLE,
        [SQUARE_WRONG] = HIGHLIGHT_MISTAKE,
        [SQUARE_BLOCK] = HIGHLIGHT_BLOCK,
        [SQUARE_NO_CANDIDATE] = HIGHLIGHT_WARNING,
        [SQUARE_ONE_CANDIDATE] = HIGHLIGHT_ONE_CANDIDATE,
        [SQUARE_ONE_PLACE] = HIGHLIGHT_ONE_PLACE,
    };
    Range squares = play_grid(play, board);
    A1 first_state = address_name((Address){board.row, play->states.column});
    g_autoptr(GArray) rules = highlight_rules_new();
    for (SquareState state = SQUARE_ALTERED; state < SQUARE_STATES; state++) {
        /* Where symbols are colours, grey would hide which one is given. */
        if (state == SQUARE_GIVEN && play->style.symbols->fills)
            continue;
        highlight_rules_add(rules, range_name(squares).text, g_strdup_printf("%s=%d", first_state.text, state),
                            highlights[state]);
    }
    board_add_colours(play->style.symbols, squares, rules);
    writer_add_rules(play->sheet->writer, play->sheet->worksheet, rules);
}

/* `squares` is NULL where formulas fill in the givens. */
static void write_board(const PlaySheet *play, Address board, const Grid *squares) {
    const Grid *givens = play->style.givens;
    const char *given_or_nothing = pool_printf(play->pool, "IF(%s=\"\",\"\",%s)", own_given(play), own_given(play));
    for (int square = 0; square < play->squares; square++) {
        Address cell = play_square(play, board, square);
        bool is_fixed_given = givens && givens->squares[square];
        CellFormat format =
            play_square_format(play, square, is_fixed_given ? HIGHLIGHT_GIVEN : (Highlight){.ink = INK_ENTRY});
        format.is_unlocked = true;
        format = board_symbol_format(play->style.symbols, play->values, format);
        if (squares)
            canvas_put_symbol(play->sheet, cell, play->style.symbols, squares->squares[square], format);
        else
            canvas_put_formula(play->sheet, cell, given_or_nothing, format);
    }
    validate_squares(play, board);
    colour_squares(play, board);
}

void play_write_boards(const PlaySheet *play) {
    write_board(play, play->board, play->style.position ? play->style.position : play->style.givens);
    write_board(play, play->fresh_board, play->style.givens);
    board_allow_text_numbers(play->sheet->worksheet, play->style.symbols, play->values);
}
