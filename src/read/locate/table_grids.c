#include "read/locate/table_grids.h"

#include "read/locate/play_sheets.h"
#include "read/locate/sheet_grids.h"
#include "read/thresholds.h"

/* The more digits are open to a second look, the fewer puzzles are looked for among each, so that the time is linear.
 */
enum { SHORTEST_REACH = 16, DIGITS_AT_FULL_REACH = 20000 };

static GPtrArray *sheet_list_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)sheet_grids_free);
}

static int reach_among(const GPtrArray *sheets) {
    int64_t digits = 0;
    for (guint i = 0; i < sheets->len; i++) {
        const SheetGrids *found = sheets->pdata[i];
        digits += found->is_open ? found->search.loose_digits : 0;
    }
    if (!digits)
        return 0;
    int64_t reach = (int64_t)NEIGHBOURS * DIGITS_AT_FULL_REACH / digits;
    return (int)CLAMP(reach, SHORTEST_REACH, NEIGHBOURS);
}

static void add_originals(GArray *originals, const SheetGrids *found) {
    const GPtrArray *grids = found->locator.grids;
    for (guint i = 0; i < grids->len; i++) {
        const PairingGrid *grid = grids->pdata[i];
        const LocatedGrid *located = &grid->located;
        Original original = {located->givens, found->sheet, grid->scored, grid->is_doubtful};
        /* A faulty grid that digits touch may be out of place, and its copies would be too. */
        bool is_reliable = grid->scored.has_one_solution || (!grid->is_doubtful && !grid->scored.is_touched);
        if (located->role == ROLE_PUZZLE && is_reliable && could_be_original(&located->givens))
            g_array_append_val(originals, original);
    }
}

static void look_again(const GPtrArray *sheets) {
    int reach = reach_among(sheets);
    if (!reach)
        return;
    g_autoptr(GArray) originals = g_array_new(FALSE, FALSE, sizeof(Original));
    g_autofree guint *firsts = g_new0(guint, sheets->len + 1);
    for (guint i = 0; i < sheets->len; i++) {
        add_originals(originals, sheets->pdata[i]);
        firsts[i + 1] = originals->len;
    }
    for (guint i = 0; i < sheets->len; i++) {
        SheetGrids *found = sheets->pdata[i];
        if (found->is_open)
            sheet_grids_look_again(found, (NearOriginals){originals, firsts[i], firsts[i + 1], reach});
    }
}

static void gather(Locator *locator, const GPtrArray *sheets) {
    look_again(sheets);
    for (guint i = 0; i < sheets->len; i++) {
        const Locator *of_sheet = &((SheetGrids *)sheets->pdata[i])->locator;
        g_ptr_array_extend(locator->grids, of_sheet->grids, NULL, NULL);
        g_ptr_array_set_free_func(of_sheet->grids, NULL);
        for (guint k = 0; k < of_sheet->remarks->len; k++) {
            const Remark *remark = remarks_at(of_sheet->remarks, k);
            remarks_add(locator->remarks, remark->weight, remark->option, "%s", remark->sentence);
        }
    }
}

void add_table_grids(Locator *locator) {
    g_autoptr(GPtrArray) sheets = sheet_list_new();
    bool hides_workings = !locator->only_sheet && locator->is_template;
    for (guint i = 0; i < locator->table->sheets->len; i++) {
        const Sheet *sheet = locator->table->sheets->pdata[i];
        if (!locator_reads(locator, sheet))
            continue;
        SheetGrids *found = sheet_grids_new(locator, sheet);
        g_ptr_array_add(sheets, found);
        if (add_play_sheet_grids(&found->locator, sheet) || (hides_workings && is_template_workings(sheet)))
            continue;
        sheet_grids_search(found);
        g_hash_table_add(locator->searched, (void *)sheet);
    }
    gather(locator, sheets);
}

void add_sheet_grids(Locator *locator, const Sheet *sheet) {
    g_autoptr(GPtrArray) sheets = sheet_list_new();
    SheetGrids *found = sheet_grids_new(locator, sheet);
    g_ptr_array_add(sheets, found);
    sheet_grids_search(found);
    gather(locator, sheets);
}
