#include "classroom/returned/returned_board.h"

#include "classroom/returned/board_alignment.h"
#include "classroom/returned/puzzle_copies.h"
#include "classroom/returned/square_reading.h"
#include "classroom/returned/stored_board.h"
#include "model/board_cells.h"
#include "model/markers.h"
#include "read/locate/borders.h"

#include <string.h>

static void place_at(const Sheet *sheet, const Task *task, Address corner, ReturnedBoard *board) {
    Placement placement = board_placement(board->cells.shape, corner);
    for (int line = 0; line < shape_side(placement.shape); line++) {
        board->rows[line] = corner.row + placement_offset(&placement, DOWN, line) + placement.inset[DOWN];
        board->columns[line] = corner.column + placement_offset(&placement, ACROSS, line) + placement.inset[ACROSS];
    }
    const Range *named = sheet_named_range(sheet, BOARD_NAME);
    if (named && range_equal(*named, placement_range(&placement)))
        board->has_entries_below = puzzle_copies_have_entries(sheet, task);
    board->proof = PUZZLE_SAME;
}

static PuzzleProof proof_around(const Sheet *sheet, const Task *task, const BoardPlace *place) {
    const Grid *givens = &task->analysis.givens;
    if (!shape_has(givens->shape, RULE_OUTSIDE_SUMS))
        return puzzle_copies_exist(sheet, task, place->rows) ? PUZZLE_SAME : PUZZLE_UNSEEN;
    if (!grid_clue_count(&place->clues))
        return PUZZLE_UNSEEN;
    return memcmp(place->clues.clues, givens->clues, sizeof givens->clues) == 0 ? PUZZLE_SAME : PUZZLE_OTHER;
}

static bool place_by_alignment(const Table *table, const Sheet *sheet, const Task *task, ReturnedBoard *board) {
    BoardPlace place = {0};
    if (!board_align(table, sheet, task, &place))
        return false;
    memcpy(board->rows, place.rows, sizeof board->rows);
    memcpy(board->columns, place.columns, sizeof board->columns);
    board->proof = proof_around(sheet, task, &place);
    return true;
}

static bool place_drawn(const Table *table, const Sheet *sheet, const Task *task, ReturnedBoard *board) {
    Address corner;
    if (!puzzle_copies_place_by_names(sheet, task, &corner) && !puzzle_copies_place_by_position(sheet, task, &corner))
        return place_by_alignment(table, sheet, task, board);
    place_at(sheet, task, corner, board);
    return true;
}

/* A board with labels or signs is never aligned: a label could pass for an entry, and give a wrong mark. */
static bool place_stored(const Table *table, const Sheet *sheet, const Task *task, ReturnedBoard *board) {
    Address corner;
    bool is_whole = false;
    PuzzleProof proof = stored_board_find(sheet, &task->analysis.givens, &corner, &is_whole);
    board->proof = proof;
    if (is_whole) {
        place_at(sheet, task, corner, board);
        return true;
    }
    if (proof == PUZZLE_OTHER || board_has_inner_cells(task->analysis.givens.shape) ||
        !place_drawn(table, sheet, task, board))
        return false;
    if (proof == PUZZLE_SAME)
        board->proof = proof;
    return true;
}

static void read_squares(const Table *table, const Sheet *sheet, const Task *task, ReturnedBoard *board) {
    const Grid *givens = &task->analysis.givens;
    for (int square = 0; square < shape_squares(givens->shape); square++) {
        Address at = returned_board_cell(board, square);
        SquareReading reading = square_reading_of(sheet_cell(sheet, at), style_at(table, sheet, at), task);
        int given = givens->squares[square];
        board->cells.squares[square] = reading.value;
        board->has_letters |= reading.is_letter;
        board->givens_kept += given && reading.value == given;
        if (reading.is_unreadable)
            set_add(&board->unreadable, square);
        else if (given && !reading.value)
            set_add(&board->erased, square);
        else if (reading.is_pencilled)
            set_add(&board->pencilled, square);
    }
}

bool returned_board_find(const Table *table, const Sheet *sheet, const Task *task, ReturnedBoard *board) {
    *board = (ReturnedBoard){.cells = task->analysis.givens};
    if (!(board_stores_puzzle(task->analysis.givens.shape) ? place_stored : place_drawn)(table, sheet, task, board))
        return false;
    read_squares(table, sheet, task, board);
    return true;
}

Address returned_board_cell(const ReturnedBoard *board, int square) {
    Spot spot = shape_spot(board->cells.shape, square);
    return (Address){board->rows[spot.row], board->columns[spot.column]};
}

Range returned_board_range(const ReturnedBoard *board) {
    int last = shape_side(board->cells.shape) - 1;
    return (Range){
        .top = board->rows[0], .left = board->columns[0], .bottom = board->rows[last], .right = board->columns[last]};
}
