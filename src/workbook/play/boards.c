#include "workbook/play/boards.h"

#include "model/markers.h"
#include "model/palette.h"
#include "model/symbol_numbers.h"
#include "workbook/board.h"
#include "workbook/play/board_colours.h"
#include "workbook/play/board_guards.h"

/* The given of a square of either board. The formula is the same in every square, so pasting keeps it right. */
static const char *own_given(const PlaySheet *play) {
    const char *row = play_own_row(play);
    const char *column = play_own_column(play);
    if (play->style.deals_games)
        column = pool_printf(play->pool, "MOD(%s,%d)", column, play->fresh_board.column - play->board.column);
    else
        row = pool_printf(play->pool, "MOD(%s,%d)", row, play->fresh_board.row - play->board.row);
    return pool_printf(play->pool, "INDEX(%s,%s,%s)", play_grid_ref(play, play->givens), row, column);
}

static Highlight highlight_of_entry(const PlaySheet *play, const DrawnSquare *square) {
    if (!square->is_given)
        return (Highlight){.ink = INK_ENTRY};
    return play_given_highlight(play);
}

/* No program takes a lone letter or picture for anything else, so their squares can hold numbers as numbers. */
static bool are_single_signs(const PlaySheet *play) {
    const Symbols *symbols = play->style.symbols;
    for (int value = 1; value <= play->values; value++)
        if (g_ascii_ispunct(symbols->text[value][0]))
            return false;
    return symbols_width(symbols, play->values) == 1 && symbols_take_numbers(symbols, play->values);
}

/*
 * A fresh board below is locked, or Enter in the board's last row would jump to it. One beside must be pasted for each
 * game, and so does not count on the paste leaving the board unlocked, as LibreOffice's does.
 */
static bool is_unlocked(const PlaySheet *play, Address at) {
    return at.row < play->board.row + play->rows;
}

/* `squares` is NULL where formulas fill in the givens. */
static void write_entry(const PlaySheet *play, Address at, const BoardCell *cell, const Grid *squares) {
    CellFormat format = play_cell_format(play, cell, highlight_of_entry(play, cell->square));
    format.is_unlocked = is_unlocked(play, at);
    if (!are_single_signs(play))
        format = board_symbol_format(play->style.symbols, play->values, format);
    format.shrinks = true; /* for pencil marks */
    if (squares) {
        int value = squares->squares[cell->square - play->drawing.squares];
        canvas_put_symbol(play->sheet, at, play->style.symbols, value, format);
    } else {
        /*
         * LibreOffice sizes its edit box to a formula that it shows, which blanks rows of the board. It copies a hidden
         * formula as its result, and either will do for a fresh board.
         */
        format.hides_formula = true;
        canvas_put_formula(play->sheet, at, own_given(play), format);
    }
}

static void write_cell(const PlaySheet *play, Address at, BoardCell cell, const Grid *squares) {
    if (cell.part == PART_ENTRY) {
        write_entry(play, at, &cell, squares);
        return;
    }
    CellFormat format = play_cell_format(play, &cell, HIGHLIGHT_PLAIN);
    /* A locked gap would keep the fresh board from being pasted. */
    format.is_unlocked = cell.part == PART_GAP && is_unlocked(play, at);
    if (*cell.text)
        canvas_put_text(play->sheet, at, cell.text, format);
    else
        canvas_put_blank(play->sheet, at, format);
}

static void write_board(const PlaySheet *play, Address board, const Grid *squares) {
    for (int row = 0; row < play->rows; row++)
        for (int column = 0; column < play->columns; column++)
            write_cell(play, address_plus(board, row, column), board_cell(&play->drawing, row, column), squares);
    play_guard_board(play, board);
    play_colour_board(play, board);
}

/*
 * LibreOffice completes what is typed from the texts of its column, so 1 would become the pencil marks "1 2" of another
 * square, and A the name Ada. It leaves alone a text that the column already has, so hidden rows have each symbol.
 */
static void stop_completion(const PlaySheet *play, const Symbols *symbols, int top) {
    for (int value = 1; value <= shape_digits(play->style.shape); value++) {
        int row = top + value - 1;
        writer_hide_row(play->sheet->worksheet, row);
        canvas_put_text(play->sheet, (Address){row, 0}, IDLE_ROW_MARKER, PLAIN_FORMAT);
        for (int column = play->placement.inset[ACROSS]; column < play->columns; column += play->placement.span[ACROSS])
            canvas_put_text(play->sheet, (Address){row, play->board.column + column}, symbols->text[value],
                            PLAIN_FORMAT);
    }
}

void play_write_boards(const PlaySheet *play) {
    write_board(play, play->board, play->style.position ? play->style.position : play->style.givens);
    write_board(play, play->fresh_board, play->style.givens);
    stop_completion(play, &symbols_numbers, play_row_past_end(play));
    if (play->style.symbols->are_text)
        stop_completion(play, play->style.symbols, play_row_past_end(play) + shape_digits(play->style.shape));
    if (play->style.givens)
        board_store_puzzle(play->sheet->writer, play->sheet->worksheet, play->board, play->style.givens);
}
