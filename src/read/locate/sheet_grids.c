#include "read/locate/sheet_grids.h"

#include "model/shapes.h"
#include "read/locate/cell_lines.h"
#include "read/locate/decision.h"
#include "read/locate/empty_lines.h"
#include "read/locate/proposers.h"
#include "read/thresholds.h"

static void propose_from_names(SheetSearch *search) {
    const GArray *names = search->sheet->names;
    for (guint i = 0; i < names->len; i++) {
        Placement placement;
        if (sheet_search_fit(search, g_array_index(names, RangeName, i).range, &placement))
            sheet_search_offer(search, &placement, true);
    }
}

static void choose_placements(SheetSearch *search, const Overrides *overrides, GArray *remarks) {
    bool expects_sums = kind_has_rule(overrides->kind, RULE_OUTSIDE_SUMS);
    search->expects_diagonals = kind_has_rule(overrides->kind, RULE_DIAGONALS);
    propose_outside_sums(search, expects_sums);
    decide_pending(search, remarks);
    if (expects_sums)
        return;
    propose_drawn_kinds(search, overrides, remarks);
    propose_from_names(search);
    propose_from_frames(search);
    propose_rows(search, remarks);
    propose_from_digits(search);
    decide_pending(search, remarks);
    report_empty_lines(search, remarks);
}

static int in_reading_order(const void *a, const void *b) {
    const LocatedGrid *first = *(LocatedGrid *const *)a;
    const LocatedGrid *second = *(LocatedGrid *const *)b;
    return address_compare(first->placement.corner, second->placement.corner);
}

/* Completes the search, and reads the grids that it chose and those in single cells. */
static void read_grids(SheetGrids *found) {
    Locator *locator = &found->locator;
    choose_placements(&found->search, locator->overrides, locator->remarks);
    guint count = placement_set_count(&found->search.chosen);
    for (guint i = 0; i < count; i++) {
        const ScoredPlacement *chosen = placement_set_member(&found->search.chosen, i);
        PairingGrid *grid = locator_add(locator, found->sheet, &chosen->placement);
        grid->is_doubtful = chosen->confidence == CONFIDENCE_DOUBTFUL && !grid->holds_puzzle;
        grid->scored = *chosen;
        GridLabel of_sheet = count == 1 ? label_of_sheet(found->sheet) : NO_GRID_LABEL;
        if (grid->label.type == LABEL_NONE && of_sheet.type != LABEL_NONE)
            grid->label = of_sheet;
    }
    add_cell_lines(locator, found->sheet, count == 0);
    g_ptr_array_sort(locator->grids, in_reading_order);
}

SheetGrids *sheet_grids_new(const Locator *of_table, const Sheet *sheet) {
    SheetGrids *found = g_new0(SheetGrids, 1);
    found->locator = *of_table;
    found->locator.grids = g_ptr_array_new_with_free_func(g_free);
    found->locator.remarks = remarks_new();
    found->sheet = sheet;
    return found;
}

void sheet_grids_free(SheetGrids *found) {
    if (found->is_open)
        sheet_search_clear(&found->search);
    g_ptr_array_unref(found->locator.grids);
    g_array_unref(found->locator.remarks);
    g_free(found);
}

void sheet_grids_search(SheetGrids *found) {
    const Overrides *overrides = found->locator.overrides;
    sheet_search_init(&found->search, found->locator.table, found->sheet, overrides->boxes);
    read_grids(found);
    second_look_open(&found->search);
    found->is_open = overrides->kind == DEFAULT_KIND && found->search.loose_digits >= FEWEST_GIVENS;
    if (!found->is_open)
        sheet_search_clear(&found->search);
}

void sheet_grids_look_again(SheetGrids *found, NearOriginals near) {
    Locator *locator = &found->locator;
    SheetSearch again;
    sheet_search_init(&again, locator->table, found->sheet, locator->overrides->boxes);
    g_autoptr(GArray) remarks = remarks_new();
    bool has_news = second_look(&found->search, near, &again, remarks);
    sheet_search_clear(&found->search);
    found->search = again;
    if (!has_news)
        return;
    g_array_unref(locator->remarks);
    locator->remarks = g_steal_pointer(&remarks);
    g_ptr_array_set_size(locator->grids, 0);
    read_grids(found);
}
