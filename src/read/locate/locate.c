#include "base/version.h"
#include "read/locate/givens.h"
#include "read/locate/locator.h"
#include "read/locate/survey.h"

PairingGrid *locator_add(Locator *locator, const Sheet *sheet, const Placement *placement) {
    if (placement->shape.blocks && placement->layout == LAYOUT_GRID)
        return locator_add_doppelblock(locator, sheet, placement->corner, placement->shape.size);
    PairingGrid *grid = g_new0(PairingGrid, 1);
    g_ptr_array_add(locator->grids, grid);
    LocatedGrid *found = &grid->found;
    found->sheet = sheet;
    found->placement = *placement;
    if (placement->layout == LAYOUT_STRING)
        return grid;
    g_auto(Window) window;
    window_init(&window, locator->table, sheet, placement);
    Squares squares;
    squares_read(&window, &squares);
    found->cells = found->givens = squares.grid;
    found->symbols = squares.symbols;
    found->unreadable = squares.unreadable;
    found->uncalculated = squares.uncalculated;
    grid->is_derived = squares.formulas * 2 > shape_squares(placement->shape);
    pairing_read_label(grid);
    bool is_printed = locator->is_own_format && grid->label != LABEL_NONE;
    grid->holds_puzzle = is_printed;
    if (!locator->overrides->all_given)
        grid->holds_puzzle |= givens_split(&window, is_printed, found);
    if (squares_are_candidates(&squares) && !grid->holds_puzzle)
        found->role = ROLE_CANDIDATES;
    else if (!grid_filled(&found->cells) && !set_count(&found->unreadable))
        found->role = ROLE_EMPTY;
    return grid;
}

static int in_reading_order(const void *a, const void *b) {
    return address_compare((*(LocatedGrid *const *)a)->placement.corner, (*(LocatedGrid *const *)b)->placement.corner);
}

static void propose_names(Survey *survey) {
    const GArray *names = survey->sheet->names;
    for (guint i = 0; i < names->len; i++) {
        Placement placement;
        if (survey_fit(survey, g_array_index(names, RangeName, i).range, &placement))
            survey_offer(survey, &placement, true);
    }
}

void locator_search(Locator *locator, const Sheet *sheet) {
    g_auto(Survey) survey;
    survey_init(&survey, locator->table, sheet, locator->overrides->boxes);
    propose_doppelblocks(locator, &survey);
    if (locator->overrides->kind == KIND_SUDOKU) {
        propose_names(&survey);
        propose_frames(&survey);
        propose_rows(&survey, locator->problems);
        propose_blocks(&survey);
        survey_decide(&survey, locator->problems);
    }
    guint first = locator->grids->len;
    for (guint i = 0; i < survey.chosen->len; i++) {
        const ScoredPlacement *candidate = &g_array_index(survey.chosen, ScoredPlacement, i);
        PairingGrid *grid = locator_add(locator, sheet, &candidate->placement);
        grid->is_doubtful = candidate->standing == STANDING_DOUBTFUL && !grid->holds_puzzle;
    }
    /* Beside grids, a line that a formula builds is only a copy of one of them. */
    locator_add_cell_lines(locator, sheet, !survey.chosen->len);
    if (locator->grids->len > first)
        qsort(locator->grids->pdata + first, locator->grids->len - first, sizeof(void *), in_reading_order);
}

/* Without their results, formulas may hide a whole puzzle. Those inside a grid are reported with that grid. */
static void report_uncalculated(const Locator *locator, const Sheet *only) {
    for (guint i = 0; !locator->grids->len && i < locator->table->sheets->len; i++) {
        const Sheet *sheet = locator->table->sheets->pdata[i];
        for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet) && (!only || sheet == only); cell++) {
            if (cell->type != CELL_UNCALCULATED)
                continue;
            g_autofree char *place = sheet_range_name(sheet, range_at(cell_address(cell), 1, 1));
            g_ptr_array_add(locator->problems,
                            g_strdup_printf("%s is a formula with no stored result. " RECALCULATE, place));
            return;
        }
    }
}

static bool find_sheet(const Table *table, const char *name, const Sheet **sheet, GError **error) {
    *sheet = name ? table_sheet_named(table, name) : NULL;
    if (*sheet || !name)
        return true;
    g_autoptr(GString) names = g_string_new("");
    for (guint i = 0; i < MIN(table->sheets->len, 12); i++)
        g_string_append_printf(names, "%s\"%s\"", i ? ", " : "", ((Sheet *)table->sheets->pdata[i])->name);
    return fail(error, FAIL_CONTENT, "there is no sheet \"%s\". It has %s%s.", name, names->str,
                table->sheets->len > 12 ? " and more" : "");
}

GPtrArray *locate_grids(const Table *table, const Overrides *overrides, GPtrArray *problems, GError **error) {
    g_autoptr(GPtrArray) grids = g_ptr_array_new_with_free_func(g_free);
    Locator locator = {table, overrides, g_hash_table_contains(table->properties, FORMAT_PROPERTY), grids, problems};
    const Sheet *only;
    if (!find_sheet(table, overrides->sheet, &only, error))
        return NULL;
    if (overrides->range) {
        if (!locator_add_ranges(&locator, only, error))
            return NULL;
    } else if (!locator_add_boards(&locator, only)) {
        for (guint i = 0; i < table->sheets->len; i++)
            if (!only || table->sheets->pdata[i] == only)
                locator_search(&locator, table->sheets->pdata[i]);
    }
    pairing_run(grids, locator.is_own_format);
    if (overrides->entry && !overrides->range && !locator_add_lone_entry(&locator, only, error))
        return NULL;
    report_uncalculated(&locator, only);
    return g_steal_pointer(&grids);
}
