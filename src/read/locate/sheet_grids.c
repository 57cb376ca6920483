#include "read/locate/sheet_grids.h"

#include "read/locate/cell_lines.h"
#include "read/locate/decision.h"
#include "read/locate/proposers.h"

#include <stdlib.h>

static void propose_from_names(SheetSearch *search) {
    const GArray *names = search->sheet->names;
    for (guint i = 0; i < names->len; i++) {
        Placement placement;
        if (sheet_search_fit(search, g_array_index(names, RangeName, i).range, &placement))
            sheet_search_offer(search, &placement, true);
    }
}

static void choose_placements(SheetSearch *search, KindId expected, GArray *remarks) {
    propose_doppelblocks(search, expected == KIND_DOPPELBLOCK);
    decide_pending(search, remarks);
    if (expected != KIND_SUDOKU)
        return;
    propose_from_names(search);
    propose_from_frames(search);
    propose_rows(search, remarks);
    propose_from_digits(search);
    decide_pending(search, remarks);
}

static int in_reading_order(const void *a, const void *b) {
    const LocatedGrid *first = *(LocatedGrid *const *)a;
    const LocatedGrid *second = *(LocatedGrid *const *)b;
    return address_compare(first->placement.corner, second->placement.corner);
}

void add_sheet_grids(Locator *locator, const Sheet *sheet) {
    g_auto(SheetSearch) search;
    sheet_search_init(&search, locator->table, sheet, locator->overrides->boxes);
    choose_placements(&search, locator->overrides->kind, locator->remarks);
    guint first = locator->grids->len;
    guint count = placement_set_count(&search.chosen);
    for (guint i = 0; i < count; i++) {
        const ScoredPlacement *chosen = placement_set_member(&search.chosen, i);
        PairingGrid *grid = locator_add(locator, sheet, &chosen->placement);
        grid->is_doubtful = chosen->confidence == CONFIDENCE_DOUBTFUL && !grid->holds_puzzle;
    }
    /* Beside grids, a line that a formula builds is only a copy of one of them. */
    bool with_formulas = count == 0;
    add_cell_lines(locator, sheet, with_formulas);
    if (locator->grids->len > first)
        qsort(locator->grids->pdata + first, locator->grids->len - first, sizeof(void *), in_reading_order);
}
