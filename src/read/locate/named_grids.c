#include "read/locate/named_grids.h"

#include "engine/doppelblock/doppelblock.h"
#include "model/markers.h"
#include "read/locate/doppelblock_cells.h"
#include "read/locate/pairing.h"
#include "read/locate/sheet_search.h"

#include <string.h>

bool named_grid_fit(const Locator *locator, const Sheet *sheet, Range range, Placement *placement) {
    if (locator->overrides->kind == KIND_DOPPELBLOCK || has_clue_corner(sheet, range_corner(range))) {
        int size = range_rows(range);
        *placement = placement_plain(LAYOUT_GRID, doppelblock_kind.shape(size), range_corner(range));
        return size == range_columns(range) && kind_has_size(&doppelblock_kind, size);
    }
    g_auto(SheetSearch) search;
    sheet_search_init(&search, locator->table, sheet, locator->overrides->boxes);
    return sheet_search_fit(&search, range, placement);
}

PairingGrid *named_grid_add(Locator *locator, const Sheet *sheet, const Placement *placement) {
    PairingGrid *grid = locator_add(locator, sheet, placement);
    grid->located.role = ROLE_PUZZLE;
    grid->is_fixed = true;
    return grid;
}

void named_grid_join(PairingGrid *entry, PairingGrid *puzzle) {
    /* With an entry grid of its own, all that a puzzle holds is given. */
    puzzle->located.givens = puzzle->located.cells;
    puzzle->located.givens_style = NULL;
    entry->label.type = LABEL_NONE;
    pairing_join(entry, puzzle);
}

static void add_if_play_sheet(Locator *locator, const Sheet *sheet) {
    const Range *board = sheet_named_range(sheet, BOARD_NAME);
    const Range *givens = sheet_named_range(sheet, GIVENS_NAME);
    if (!board || !givens || range_rows(*givens) != range_rows(*board) ||
        range_columns(*givens) != range_columns(*board))
        return;
    Placement of_board;
    if (!named_grid_fit(locator, sheet, *board, &of_board))
        return;
    Placement of_givens = of_board;
    of_givens.corner = range_corner(*givens);
    PairingGrid *puzzle = named_grid_add(locator, sheet, &of_givens);
    PairingGrid *entry = named_grid_add(locator, sheet, &of_board);
    memcpy(puzzle->located.cells.clues, entry->located.cells.clues, sizeof entry->located.cells.clues);
    named_grid_join(entry, puzzle);
    puzzle->located.board = &entry->located;
}

bool add_play_sheet_grids(Locator *locator) {
    for (guint i = 0; i < locator->table->sheets->len; i++) {
        const Sheet *sheet = locator->table->sheets->pdata[i];
        if (locator_reads(locator, sheet))
            add_if_play_sheet(locator, sheet);
    }
    return locator->grids->len > 0;
}
