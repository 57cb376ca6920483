#include "read/locate/named_grids.h"

#include "engine/doppelblock/doppelblock.h"
#include "read/locate/doppelblock_cells.h"
#include "read/locate/sheet_search.h"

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
    entry->label = NO_GRID_LABEL;
    pairing_join(entry, puzzle);
}
