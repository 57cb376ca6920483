#include "read/locate/play_sheets.h"

#include "model/markers.h"
#include "read/locate/cell_reading.h"
#include "read/locate/named_grids.h"
#include "read/message_parts.h"
#include "read/thresholds.h"

#include <string.h>

static bool fit_board(const Locator *locator, const Sheet *sheet, Range board, Range givens, Placement *placement) {
    return range_rows(givens) == range_rows(board) && range_columns(givens) == range_columns(board) &&
           named_grid_fit(locator, sheet, board, placement);
}

/* A paste can spoil the lines that show the board's boxes. Those of the fresh board stay. */
static void take_boxes_from_fresh_board(const Locator *locator, const Sheet *sheet, Placement *board) {
    const Range *fresh = sheet_named_range(sheet, FRESH_BOARD_NAME);
    Placement of_fresh;
    if (fresh && placement_boxes_can_turn(board) && named_grid_fit(locator, sheet, *fresh, &of_fresh) &&
        of_fresh.shape.kind == board->shape.kind && of_fresh.shape.size == board->shape.size)
        board->shape = of_fresh.shape;
}

static void report_misshapen(const Locator *locator, const Sheet *sheet, Range board) {
    g_autoptr(StringPool) pool = pool_new();
    g_autofree char *place = sheet_range_name(sheet, board);
    remarks_add(locator->remarks, REMARK_FAULT, "range",
                /* TRANSLATORS: a range of cells, and then such as "10 rows and 9 columns". */
                "the board at %s, with %s, no longer fits its puzzle. Undo the row or column that was put in or taken "
                "out, or name the grid with ‹range›.",
                place, rows_and_columns(pool, board));
}

bool add_play_sheet_grids(Locator *locator, const Sheet *sheet) {
    const Range *board = sheet_named_range(sheet, BOARD_NAME);
    const Range *givens = sheet_named_range(sheet, GIVENS_NAME);
    if (!board || !givens)
        return false;
    Placement of_board;
    if (!fit_board(locator, sheet, *board, *givens, &of_board)) {
        if (sheet_named_range(sheet, STATUS_NAME))
            report_misshapen(locator, sheet, *board);
        return false;
    }
    take_boxes_from_fresh_board(locator, sheet, &of_board);
    Placement of_givens = of_board;
    of_givens.corner = range_corner(*givens);
    PairingGrid *puzzle = named_grid_add(locator, sheet, &of_givens);
    PairingGrid *entry = named_grid_add(locator, sheet, &of_board);
    memcpy(puzzle->located.cells.clues, entry->located.cells.clues, sizeof entry->located.cells.clues);
    named_grid_join(entry, puzzle);
    puzzle->located.board = &entry->located;
    return true;
}

void pass_over_idle_rows(const Sheet *sheet) {
    int idle_row = -1;
    for (guint i = 0; i < sheet->cells->len; i++) {
        Cell *cell = &g_array_index(sheet->cells, Cell, i);
        if (cell->type != CELL_TEXT || cell->is_formula)
            continue;
        if (g_str_equal(cell->text, IDLE_ROW_MARKER))
            idle_row = (int)cell->row;
        else if ((int)cell->row == idle_row)
            cell->type = CELL_OTHER;
    }
}

void pass_over_play_notes(LocatedGrid *located) {
    if (!set_count(&located->unreadable))
        return;
    const Sheet *sheet = located->sheet;
    const Range *board = sheet_named_range(sheet, BOARD_NAME);
    if (!board || !sheet_named_range(sheet, GIVENS_NAME) || !sheet_named_range(sheet, STATUS_NAME))
        return;
    SquareSet notes = {{0}};
    FOR_EACH_SQUARE (square, &located->unreadable) {
        Address cell = placement_square(&located->placement, square);
        if (range_holds(*board, cell) && cell_is_play_note(sheet_cell(sheet, cell)))
            set_add(&notes, square);
    }
    located->unreadable = set_without(located->unreadable, &notes);
}

bool is_template(const Table *table) {
    bool has_board = false;
    bool deals_games = false;
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        has_board |= sheet_named_range(sheet, BOARD_NAME) != NULL;
        deals_games |= sheet_named_range(sheet, OWN_PUZZLE_NAME) ||
                       (sheet_named_range(sheet, GAME_NAME) && sheet_named_range(sheet, FRESH_BOARD_NAME));
    }
    return has_board && deals_games;
}

bool is_template_workings(const Sheet *sheet) {
    int64_t filled = 0;
    int64_t formulas = 0;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        filled += cell->type != CELL_EMPTY;
        formulas += cell->is_formula != 0;
    }
    return sheet->hidden || is_majority(formulas, filled);
}
