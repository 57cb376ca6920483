#include "workbook/copy/results.h"

#include "model/located_grid.h"
#include "workbook/calc/calc.h"
#include "workbook/copy/plain_formula.h"

#include <math.h>
#include <string.h>

enum {
    MOST_PASSES = 8,    /* each works out the formulas whose cells are known by then, in reading order */
    LONGEST_TEXT = 255, /* that a formula may read, in bytes, so that no chain of them can make a vast one */
};

typedef struct Refresh Refresh;

/* A sheet as it will be in the copy. */
typedef struct {
    Refresh *refresh;
    const Sheet *sheet;
    GHashTable *changes; /* a set of ChangedCell; NULL while there is none */
} ChangedSheet;

typedef struct {
    gint64 key;      /* first, so that a key alone finds it */
    CalcValue value; /* an error for as long as it is not known */
} ChangedCell;

/* A stored cell that a formula fills, whose result is outdated. */
typedef struct {
    ChangedSheet *sheet;
    Address address;
    ChangedCell *cell;
    const char *formula; /* NULL unless it is still to be worked out */
} OutdatedCell;

struct Refresh {
    Patch *patch;
    Dependencies *dependencies;
    const GPtrArray *originals; /* of Sheet */
    ChangedSheet *sheets;
    CellSet *settled;
    GArray *outdated; /* of OutdatedCell */
    StringPool *pool;
    bool has_read_unknown; /* the formula in hand has */
};

static gint64 key_of(Address address) {
    return (gint64)address.row * SHEET_COLUMNS + address.column;
}

static ChangedCell *find_change(const ChangedSheet *sheet, Address address) {
    gint64 key = key_of(address);
    return sheet->changes ? g_hash_table_lookup(sheet->changes, &key) : NULL;
}

static ChangedCell *add_change(ChangedSheet *sheet, Address address, CalcValue value) {
    if (!sheet->changes)
        sheet->changes = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    ChangedCell *cell = g_memdup2(&(ChangedCell){key_of(address), value}, sizeof *cell);
    g_hash_table_add(sheet->changes, cell);
    return cell;
}

static CalcValue edited_value(const CellEdit *edit) {
    if (edit->has_number)
        return calc_number(edit->number);
    return edit->text ? calc_text(edit->text) : (CalcValue){.type = CALC_EMPTY};
}

static CalcValue stored_value(const Cell *cell) {
    switch (cell ? (CellType)cell->type : CELL_EMPTY) {
    case CELL_EMPTY:
        return (CalcValue){.type = CALC_EMPTY};
    case CELL_NUMBER:
        return calc_number(cell->number);
    case CELL_TEXT:
        return calc_text(cell->text);
    default:
        return calc_error();
    }
}

static CalcValue value_at(void *data, Address address) {
    const ChangedSheet *sheet = data;
    const ChangedCell *change = find_change(sheet, address);
    CalcValue value = change ? change->value : stored_value(sheet_cell(sheet->sheet, address));
    if (value.type == CALC_TEXT && strlen(value.text) > LONGEST_TEXT)
        value = calc_error();
    sheet->refresh->has_read_unknown |= value.type == CALC_ERROR;
    return value;
}

static void *sheet_named(void *data, const char *name) {
    const Refresh *refresh = ((ChangedSheet *)data)->refresh;
    int number = dependencies_sheet_named(refresh->dependencies, name);
    return number == NO_SHEET ? NULL : &refresh->sheets[number];
}

/* Each Formula that the patch's edits outdate. */
static GArray *take_outdated_formulas(const Patch *patch) {
    const GPtrArray *sheets = patch_table(patch)->sheets;
    g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(Region));
    for (guint i = 0; i < sheets->len; i++) {
        const GArray *edits = patch_cell_edits(patch, sheets->pdata[i]);
        for (guint k = 0; edits && k < edits->len; k++) {
            Region cell = region_of_cell((int)i, g_array_index(edits, CellEdit, k).address);
            g_array_append_val(changed, cell);
        }
    }
    return dependencies_take_outdated(patch_survey(patch)->dependencies, changed);
}

static void open_sheet(Refresh *refresh, guint number) {
    ChangedSheet *sheet = &refresh->sheets[number];
    *sheet = (ChangedSheet){.refresh = refresh, .sheet = refresh->originals->pdata[number]};
    const GArray *edits = patch_cell_edits(refresh->patch, sheet->sheet);
    for (guint i = 0; edits && i < edits->len; i++) {
        const CellEdit *edit = &g_array_index(edits, CellEdit, i);
        add_change(sheet, edit->address, edited_value(edit));
    }
}

/* The first stored cell of a range at or after `from` in reading order, or NULL. */
static const Cell *next_within(const Sheet *sheet, Range range, Address from) {
    for (;;) {
        const Cell *cell = sheet_seek(sheet, from);
        if (cell == sheet_end(sheet) || cell_address(cell).row > range.bottom)
            return NULL;
        from = cell_address(cell);
        if (range_holds(range, from))
            return cell;
        from = (Address){from.row + (from.column > range.right), range.left};
    }
}

/* A workbook that was never calculated gets no results, or its other formulas would seem to have true ones. */
static void add_outdated(Refresh *refresh, const PlainFormulas *plain, const Formula *formula) {
    ChangedSheet *sheet = &refresh->sheets[formula->cells.first_sheet];
    Range range = formula->cells.range;
    for (const Cell *cell = next_within(sheet->sheet, range, range_corner(range)); cell;
         cell = next_within(sheet->sheet, range, address_plus(cell_address(cell), 0, 1))) {
        Address address = cell_address(cell);
        if (find_change(sheet, address) || (refresh->settled && cell_set_has(refresh->settled, sheet->sheet, address)))
            continue;
        g_autofree char *text = cell->type == CELL_UNCALCULATED ? NULL : plain_formula_text(plain, formula);
        OutdatedCell outdated = {sheet, address, add_change(sheet, address, calc_error()),
                                 text ? g_string_chunk_insert(refresh->pool, text) : NULL};
        g_array_append_val(refresh->outdated, outdated);
    }
}

/* False if it has to wait for another cell. */
static bool work_out(Refresh *refresh, OutdatedCell *outdated) {
    g_autoptr(StringPool) pool = pool_new();
    CalcContext context = {outdated->sheet, outdated->address, value_at, sheet_named, pool};
    refresh->has_read_unknown = false;
    CalcValue value = calc_formula(&context, outdated->formula);
    if (refresh->has_read_unknown)
        return false;
    if (value.type == CALC_TEXT && strlen(value.text) <= LONGEST_TEXT)
        outdated->cell->value = calc_text(g_string_chunk_insert(refresh->pool, value.text));
    else if (value.type == CALC_NUMBER && isfinite(value.number))
        outdated->cell->value = value;
    outdated->formula = NULL;
    return true;
}

static void work_out_all(Refresh *refresh) {
    bool has_progressed = true;
    for (int pass = 0; pass < MOST_PASSES && has_progressed; pass++) {
        has_progressed = false;
        for (guint i = 0; i < refresh->outdated->len; i++) {
            OutdatedCell *outdated = &g_array_index(refresh->outdated, OutdatedCell, i);
            if (outdated->formula && work_out(refresh, outdated))
                has_progressed = true;
        }
    }
}

/* Asks for a calculation on opening, and returns the sentence that says who will make it. */
static const char *ask_for_calculation(Patch *patch) {
    if (patch_ask_for_calculation(patch))
        return MSG("Opening the copy in a spreadsheet program recalculates it; save it there.");
    return MSG("The workbook is set to calculate by hand, so open the copy, recalculate it and save it.");
}

static void note_unknown(Patch *patch, const OutdatedCell *first, int count) {
    g_autofree char *name = sheet_range_name(first->sheet->sheet, range_at(first->address, 1, 1));
    const char *advice = ask_for_calculation(patch);
    if (count == 1)
        /* TRANSLATORS: a cell, and a sentence of advice. */
        patch_note(patch, "the formula in %s depends on what was written, so it has no stored result. %s", name,
                   advice);
    else
        /* TRANSLATORS: a cell; a number of further cells; and a sentence of advice. */
        patch_note(
            patch,
            MSG_PLURAL("the formulas in %s and %d more depend on what was written, so they have no stored result. %s",
                       "the formulas in %s and %d more depend on what was written, so they have no stored result. %s",
                       count - 1),
            name, count - 1, advice);
}

static void store_results(const Refresh *refresh) {
    const OutdatedCell *first_unknown = NULL;
    int unknown = 0;
    for (guint i = 0; i < refresh->outdated->len; i++) {
        const OutdatedCell *outdated = &g_array_index(refresh->outdated, OutdatedCell, i);
        CalcValue value = outdated->cell->value;
        patch_set_result(refresh->patch, outdated->sheet->sheet, outdated->address,
                         value.type == CALC_NUMBER ? &value.number : NULL, value.text);
        if (value.type == CALC_ERROR && !unknown++)
            first_unknown = outdated;
    }
    if (first_unknown)
        note_unknown(refresh->patch, first_unknown, unknown);
    else if (refresh->outdated->len)
        patch_ask_for_calculation(refresh->patch);
}

void results_refresh(Patch *patch, CellSet *settled) {
    g_autoptr(GArray) formulas = take_outdated_formulas(patch);
    if (!formulas->len)
        return;
    const GPtrArray *originals = patch_table(patch)->sheets;
    g_autofree ChangedSheet *sheets = g_new0(ChangedSheet, originals->len);
    g_autoptr(GArray) outdated = g_array_new(FALSE, FALSE, sizeof(OutdatedCell));
    g_autoptr(StringPool) pool = pool_new();
    g_autoptr(PlainFormulas) plain = plain_formulas_new();
    Refresh refresh = {patch, patch_survey(patch)->dependencies, originals, sheets, settled, outdated, pool, false};
    for (guint i = 0; i < originals->len; i++)
        open_sheet(&refresh, i);
    for (guint i = 0; i < formulas->len; i++)
        add_outdated(&refresh, plain, &g_array_index(formulas, Formula, i));
    work_out_all(&refresh);
    store_results(&refresh);
    for (guint i = 0; i < originals->len; i++)
        g_clear_pointer(&sheets[i].changes, g_hash_table_unref);
}

void results_note_indirect(Patch *patch) {
    if (dependencies_have_indirect(patch_survey(patch)->dependencies))
        /* TRANSLATORS: a sentence of advice follows. Keep the names of the two functions. */
        patch_note(patch, "formulas that use INDIRECT or OFFSET may still store their old results. %s",
                   ask_for_calculation(patch));
}
