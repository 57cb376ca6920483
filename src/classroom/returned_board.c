#include "classroom/returned_board.h"

#include "classroom/board_alignment.h"
#include "classroom/puzzle_copies.h"
#include "classroom/square_reading.h"
#include "read/locate/borders.h"

#include <string.h>

static bool place_exactly(const Sheet *sheet, const Grid *givens, ReturnedBoard *board) {
    Address corner;
    if (puzzle_copies_place_by_names(sheet, givens, &corner))
        board->has_entries_below = puzzle_copies_have_entries(sheet, givens);
    else if (!puzzle_copies_place_by_position(sheet, givens, &corner))
        return false;
    for (int line = 0; line < givens->shape.size; line++) {
        board->rows[line] = corner.row + line;
        board->columns[line] = corner.column + line;
    }
    board->proof = PUZZLE_SAME;
    return true;
}

static PuzzleProof proof_around(const Sheet *sheet, const Grid *givens, const BoardPlace *place) {
    if (!givens->shape.blocks)
        return puzzle_copies_exist(sheet, givens, place->rows) ? PUZZLE_SAME : PUZZLE_UNSEEN;
    if (!grid_clue_count(&place->clues))
        return PUZZLE_UNSEEN;
    return memcmp(place->clues.clues, givens->clues, sizeof givens->clues) == 0 ? PUZZLE_SAME : PUZZLE_OTHER;
}

static bool place_by_alignment(const Table *table, const Sheet *sheet, const Analysis *puzzle, ReturnedBoard *board) {
    BoardPlace place = {0};
    if (!board_align(table, sheet, puzzle, &place))
        return false;
    memcpy(board->rows, place.rows, sizeof board->rows);
    memcpy(board->columns, place.columns, sizeof board->columns);
    board->proof = proof_around(sheet, &puzzle->givens, &place);
    return true;
}

static void read_squares(const Table *table, const Sheet *sheet, const Grid *givens, ReturnedBoard *board) {
    for (int square = 0; square < shape_squares(givens->shape); square++) {
        Address at = returned_board_cell(board, square);
        SquareReading reading = square_reading_of(sheet_cell(sheet, at), style_at(table, sheet, at), givens->shape);
        int given = givens->squares[square];
        board->cells.squares[square] = reading.value;
        board->has_letters |= reading.is_letter;
        board->givens_kept += given && reading.value == given;
        if (reading.is_unreadable)
            set_add(&board->unreadable, square);
        else if (given && !reading.value)
            set_add(&board->erased, square);
    }
}

bool returned_board_find(const Table *table, const Sheet *sheet, const Analysis *puzzle, ReturnedBoard *board) {
    *board = (ReturnedBoard){.cells = puzzle->givens};
    if (!place_exactly(sheet, &puzzle->givens, board) && !place_by_alignment(table, sheet, puzzle, board))
        return false;
    read_squares(table, sheet, &puzzle->givens, board);
    return true;
}

Address returned_board_cell(const ReturnedBoard *board, int square) {
    int size = board->cells.shape.size;
    return (Address){board->rows[square / size], board->columns[square % size]};
}

Range returned_board_range(const ReturnedBoard *board) {
    int last = board->cells.shape.size - 1;
    return (Range){
        .top = board->rows[0], .left = board->columns[0], .bottom = board->rows[last], .right = board->columns[last]};
}
