#include "classroom/returned/puzzle_copies.h"

#include "classroom/returned/square_reading.h"
#include "model/board_cells.h"
#include "model/markers.h"
#include "read/locate/board_changes.h"
#include "read/locate/outside_sums.h"

/* The sheet's helper cells repeat the board in formulas, and are no copy. */
static int constant_value(const Cell *cell, const Task *task) {
    return cell && !cell->is_formula ? square_reading_of(cell, &(Style){0}, task).value : 0;
}

static bool copy_is_in_rows(const Sheet *sheet, const Task *task, const int *rows, int left) {
    const Grid *givens = &task->analysis.givens;
    for (int square = 0; square < shape_squares(givens->shape); square++) {
        Spot spot = shape_spot(givens->shape, square);
        const Cell *cell = sheet_cell(sheet, (Address){rows[spot.row], left + spot.column});
        if (constant_value(cell, task) != givens->squares[square])
            return false;
    }
    return true;
}

static bool copy_is_at(const Sheet *sheet, const Task *task, Address corner) {
    int rows[MAX_SIDE];
    for (int line = 0; line < MAX_SIDE; line++)
        rows[line] = corner.row + line;
    return copy_is_in_rows(sheet, task, rows, corner.column);
}

static bool clues_are_around(const Sheet *sheet, const Grid *givens, Address corner) {
    int size = givens->shape.size;
    for (int line = 0; shape_has(givens->shape, RULE_OUTSIDE_SUMS) && line < AXES * size; line++)
        if (clue_in_cell(sheet_cell(sheet, drawing_clue_cell(corner, size, line))) != grid_clue(givens, line))
            return false;
    return true;
}

static bool has_stored_cell(const Sheet *sheet, Range range) {
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            if (sheet_cell(sheet, (Address){row, column}))
                return true;
    return false;
}

bool puzzle_copies_have_inserted_line(const Sheet *sheet, const Placement *board) {
    Range range = placement_range(board);
    for (int line = 0; line < shape_side(board->shape); line++) {
        int row = range.top + placement_offset(board, DOWN, line) + board->inset[DOWN];
        int column = range.left + placement_offset(board, ACROSS, line) + board->inset[ACROSS];
        if (!has_stored_cell(sheet, (Range){row, range.left, row, range.right}) ||
            !has_stored_cell(sheet, (Range){range.top, column, range.bottom, column}))
            return true;
    }
    return false;
}

bool puzzle_copies_place_by_names(const Sheet *sheet, const Task *task, Address *corner) {
    const Grid *givens = &task->analysis.givens;
    int size = shape_side(givens->shape);
    const Range *board = sheet_named_range(sheet, BOARD_NAME);
    const Range *hidden = sheet_named_range(sheet, GIVENS_NAME);
    if (!board || !hidden || range_rows(*board) != size || range_columns(*board) != size)
        return false;
    *corner = range_corner(*board);
    Placement placement = board_placement(givens->shape, *corner);
    return copy_is_at(sheet, task, range_corner(*hidden)) && clues_are_around(sheet, givens, *corner) &&
           !puzzle_copies_have_inserted_line(sheet, &placement);
}

/* An array of Address: where a copy would have its corner, if each cell that could be its first given were that. */
static GArray *possible_corners(const Sheet *sheet, const Task *task) {
    const Grid *givens = &task->analysis.givens;
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(Address));
    if (!grid_filled(givens))
        return corners;
    int first = 0;
    while (!givens->squares[first])
        first++;
    Placement placement = board_placement(givens->shape, (Address){0, 0});
    Address offset = placement_square(&placement, first);
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        Address corner = address_plus(cell_address(cell), -offset.row, -offset.column);
        if (address_is_on_sheet(corner) && constant_value(cell, task) == givens->squares[first])
            g_array_append_val(corners, corner);
    }
    return corners;
}

static bool place_between_copies(const Sheet *sheet, const Task *task, Address *corner) {
    const Grid *givens = &task->analysis.givens;
    g_autoptr(GArray) corners = possible_corners(sheet, task);
    const Address *hidden = NULL; /* the furthest to the right */
    const Address *fresh = NULL;  /* the lowest */
    for (guint i = 0; i < corners->len; i++) {
        const Address *copy = &g_array_index(corners, Address, i);
        if (!copy_is_at(sheet, task, *copy))
            continue;
        if (!hidden || copy->column > hidden->column)
            hidden = copy;
        if (!fresh || copy->row > fresh->row)
            fresh = copy;
    }
    if (!hidden)
        return false;
    *corner = (Address){hidden->row, fresh->column};
    int size = shape_side(givens->shape);
    return hidden->column >= corner->column + size && fresh->row >= corner->row + size;
}

/* Where a clue is left out, a line that was inserted could pass for its own. */
static bool place_by_clues(const Sheet *sheet, const Grid *givens, Address *corner) {
    if (grid_clue_count(givens) < AXES * givens->shape.size)
        return false;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        *corner = address_plus(cell_address(cell), 1, 1);
        if (cell->type == CELL_TEXT && has_clue_corner(sheet, *corner) && clues_are_around(sheet, givens, *corner))
            return true;
    }
    return false;
}

bool puzzle_copies_place_by_position(const Sheet *sheet, const Task *task, Address *corner) {
    const Grid *givens = &task->analysis.givens;
    return shape_has(givens->shape, RULE_OUTSIDE_SUMS) ? place_by_clues(sheet, givens, corner)
                                                       : place_between_copies(sheet, task, corner);
}

/* How many entries a copy at this corner has; 0 unless it keeps the givens. */
static int entries_at(const Sheet *sheet, const Task *task, Address corner) {
    const Grid *givens = &task->analysis.givens;
    Placement placement = board_placement(givens->shape, corner);
    int entries = 0;
    for (int square = 0; square < shape_squares(givens->shape); square++) {
        int value = constant_value(sheet_cell(sheet, placement_square(&placement, square)), task);
        if (givens->squares[square] && value != givens->squares[square])
            return 0;
        entries += value != givens->squares[square];
    }
    return entries;
}

bool puzzle_copies_have_entries(const Sheet *sheet, const Task *task) {
    const Range *fresh = sheet_named_range(sheet, FRESH_BOARD_NAME);
    return fresh && entries_at(sheet, task, range_corner(*fresh));
}

bool puzzle_copies_have_marks(const Sheet *sheet, const Grid *givens, Range board) {
    Drawing drawing;
    drawing_init(&drawing, givens, givens, &symbols_numbers);
    for (int row = 0; row < range_rows(board); row++) {
        for (int column = 0; column < range_columns(board); column++) {
            BoardCell written = board_cell(&drawing, row, column);
            const Cell *cell = sheet_cell(sheet, address_plus(range_corner(board), row, column));
            if (!board_cell_is_shown(&written, cell))
                return false;
        }
    }
    return true;
}

bool puzzle_copies_find_played(const Sheet *sheet, const Task *task, int entries, Range *range) {
    const Grid *givens = &task->analysis.givens;
    g_autoptr(GArray) corners = possible_corners(sheet, task);
    for (guint i = 0; i < corners->len; i++) {
        Placement placement = board_placement(givens->shape, g_array_index(corners, Address, i));
        *range = placement_range(&placement);
        /* A row above a board with few givens, its own labels could pass for entries. */
        if (entries_at(sheet, task, range_corner(*range)) > entries &&
            (!board_has_inner_cells(givens->shape) || puzzle_copies_have_marks(sheet, givens, *range)))
            return true;
    }
    return false;
}

bool puzzle_copies_exist(const Sheet *sheet, const Task *task, const int *rows) {
    g_autoptr(GArray) corners = possible_corners(sheet, task);
    for (guint i = 0; i < corners->len; i++) {
        Address corner = g_array_index(corners, Address, i);
        if (copy_is_at(sheet, task, corner) || copy_is_in_rows(sheet, task, rows, corner.column))
            return true;
    }
    return false;
}
