#include "classroom/returned/stored_board.h"

#include "classroom/returned/puzzle_copies.h"
#include "engine/kinds.h"
#include "model/board_cells.h"
#include "model/markers.h"

#include <string.h>

static bool is_as_written(const Sheet *sheet, const Grid *givens, Address corner) {
    Placement placement = board_placement(givens->shape, corner);
    Range board = placement_range(&placement);
    const Range *named = sheet_named_range(sheet, BOARD_NAME);
    if (!range_is_on_sheet(board) || (named && !range_equal(*named, board)))
        return false;
    if (board_has_inner_cells(givens->shape))
        return puzzle_copies_have_marks(sheet, givens, board);
    return named && !puzzle_copies_have_inserted_line(sheet, &placement);
}

PuzzleProof stored_board_find(const Sheet *sheet, const Grid *givens, Address *corner, bool *is_whole) {
    char line[MAX_LINE];
    grid_to_line(givens, line);
    PuzzleProof proof = PUZZLE_UNSEEN;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        if (cell->type != CELL_TEXT || !g_str_has_prefix(cell->text, STORED_PUZZLE))
            continue;
        if (g_str_equal(cell->text + strlen(STORED_PUZZLE), line)) {
            *corner = address_plus(cell_address(cell), 1, 1);
            *is_whole = is_as_written(sheet, givens, *corner);
            return PUZZLE_SAME;
        }
        proof = PUZZLE_OTHER;
    }
    return proof;
}
