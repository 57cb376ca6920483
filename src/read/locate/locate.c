#include "read/locate/locate.h"

#include "base/version.h"
#include "read/locate/bare_grids.h"
#include "read/locate/box_doubts.h"
#include "read/locate/label_pairing.h"
#include "read/locate/near_grids.h"
#include "read/locate/own_boards.h"
#include "read/locate/pairing.h"
#include "read/locate/play_sheets.h"
#include "read/locate/printed_labels.h"
#include "read/locate/table_grids.h"
#include "read/locate/template_boards.h"
#include "read/locate/user_ranges.h"
#include "read/user_place.h"

static bool add_grids(Locator *locator, GError **error) {
    if (locator->overrides->range)
        return add_user_ranges(locator, error);
    add_table_grids(locator);
    return true;
}

static const Cell *first_uncalculated(const Sheet *sheet) {
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
        if (cell->type == CELL_UNCALCULATED)
            return cell;
    return NULL;
}

static void report_first_uncalculated(const Locator *locator) {
    for (guint i = 0; i < locator->table->sheets->len; i++) {
        const Sheet *sheet = locator->table->sheets->pdata[i];
        const Cell *cell = locator_reads(locator, sheet) ? first_uncalculated(sheet) : NULL;
        if (!cell)
            continue;
        g_autofree char *place = sheet_range_name(sheet, range_at(cell_address(cell), 1, 1));
        remarks_add(locator->remarks, REMARK_FAULT, NULL,
                    /* TRANSLATORS: %s is a cell. */
                    "%s is a formula with no stored result. Open the workbook in a spreadsheet program, recalculate it "
                    "and save it.",
                    place);
        return;
    }
}

/* While it runs, the table lacks the cells and names of the boards that store their puzzles. */
static bool find_and_pair(Locator *locator, GError **error) {
    const Overrides *overrides = locator->overrides;
    g_autoptr(GHashTable) untouched = locator->is_template ? template_untouched_sheets(locator->table) : NULL;
    g_autoptr(OwnBoards) own = own_boards_take(locator);
    if ((!own_boards_are_named(own) && !add_grids(locator, error)) || !own_boards_add(own, error))
        return false;
    if (untouched)
        template_choose_boards(locator, untouched);
    settle_kinds(locator);
    /* With ‹entry› the user does the pairing, and no doubt about it is left. */
    g_autoptr(GArray) overridden = remarks_new();
    pairing_run(locator->grids, locator->is_own_format, overrides->entry ? overridden : locator->remarks);
    if (!overrides->entry && !overrides->is_for_audit)
        report_labels(locator->grids, locator->remarks);
    if (overrides->entry && !overrides->range && !add_lone_entry(locator, error))
        return false;
    if (!overrides->entry && !overrides->range)
        report_near_grids(locator);
    settle_box_doubts(locator);
    printed_labels_read(locator);
    /* Without their results, formulas may hide a whole puzzle. Those inside a grid are reported with that grid. */
    if (!locator->grids->len)
        report_first_uncalculated(locator);
    return true;
}

GPtrArray *locate_grids(const Table *table, const Overrides *overrides, GArray *remarks, GError **error) {
    for (guint i = 0; i < table->sheets->len; i++)
        pass_over_idle_rows(table->sheets->pdata[i]);
    g_autoptr(GPtrArray) grids = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) searched = g_hash_table_new(NULL, NULL);
    Locator locator = {.table = table,
                       .overrides = overrides,
                       .is_own_format = g_hash_table_contains(table->properties, FORMAT_PROPERTY),
                       .is_template = is_template(table),
                       .grids = grids,
                       .searched = searched,
                       .remarks = remarks};
    if (!user_sheet_find(table, overrides->sheet, &locator.only_sheet, error) || !find_and_pair(&locator, error))
        return NULL;
    for (guint i = 0; i < grids->len; i++)
        pass_over_play_notes(grids->pdata[i]);
    return g_steal_pointer(&grids);
}
