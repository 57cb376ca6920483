#include "formats/xlsx/patch_rows.h"

#include "formats/xlsx/shift.h"
#include "formats/xml/tree.h"

#include <string.h>

typedef struct {
    Address home;
    char formula[];
} Orphan;

static int compare_edits(const void *a, const void *b) {
    return address_compare(((const CellEdit *)a)->address, ((const CellEdit *)b)->address);
}

void row_patcher_init(RowPatcher *patcher, GArray *edits) {
    g_array_sort(edits, compare_edits);
    patcher->next = (const CellEdit *)(void *)edits->data;
    patcher->end = edits->len ? patcher->next + edits->len : patcher->next;
    patcher->orphans = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    patcher->row = -1;
    patcher->done = (Address){-1, -1};
}

void row_patcher_clear(RowPatcher *patcher) {
    g_hash_table_unref(patcher->orphans);
}

int row_patcher_number(const RowPatcher *patcher, const xmlNode *row) {
    return tree_number(row, "r", patcher->row + 2) - 1;
}

static bool is_due(const RowPatcher *patcher, int last_column) {
    return patcher->next != patcher->end &&
           address_compare(patcher->next->address, (Address){patcher->row, last_column}) <= 0;
}

static void apply_next(RowPatcher *patcher, xmlNode *cell) {
    while (patcher->next + 1 != patcher->end && compare_edits(patcher->next, patcher->next + 1) == 0)
        patcher->next++;
    patcher->done = patcher->next->address;
    edit_apply(patcher->next++, cell);
}

static bool check_array_formula(const RowPatcher *patcher, const xmlNode *formula, GError **error) {
    const char *reference = tree_get(formula, "ref");
    Range range;
    const char *type = tree_get(formula, "t");
    bool fills_range = type && (g_str_equal(type, "array") || g_str_equal(type, "dataTable"));
    if (!fills_range || !reference || !range_parse(reference, &range) || range_rows(range) + range_columns(range) == 2)
        return true;
    for (const CellEdit *edit = patcher->next; edit != patcher->end && edit->address.row <= range.bottom; edit++)
        if (range_holds(range, edit->address))
            return fail(error, FAIL_DAMAGED,
                        "%s is one array formula, so its squares cannot be filled in. Paste it as values first.",
                        reference);
    return true;
}

/* A shared formula is stored in its first cell alone. If that cell is overwritten, the others get their own copies. */
static void keep_shared_formula(RowPatcher *patcher, xmlNode *formula, Address address, bool overwritten) {
    const char *number = tree_get(formula, "si");
    if (!number)
        return;
    const Orphan *known = g_hash_table_lookup(patcher->orphans, number);
    if (overwritten && tree_get(formula, "ref")) {
        g_autofree char *text = tree_text(formula);
        Orphan *orphan = g_malloc(sizeof *orphan + strlen(text) + 1);
        orphan->home = address;
        g_stpcpy(orphan->formula, text);
        g_hash_table_insert(patcher->orphans, g_strdup(number), orphan);
    } else if (known && !formula->children) {
        g_autofree char *text =
            shift_formula(known->formula, address.row - known->home.row, address.column - known->home.column);
        xmlUnsetProp(formula, BAD_CAST "si");
        xmlUnsetProp(formula, BAD_CAST "t");
        xmlNodeAddContent(formula, BAD_CAST text);
    }
}

/* `next` is NULL for the end of the row. */
static xmlNode *add_cell(xmlNode *row, xmlNode *next) {
    xmlNode *cell = tree_add(row, "c", NULL);
    return next ? xmlAddPrevSibling(next, cell) : cell;
}

bool row_patcher_apply(RowPatcher *patcher, xmlNode *row, GError **error) {
    patcher->row = row_patcher_number(patcher, row);
    /* Whatever had no `r` gets one, since what it follows may change. */
    tree_set(row, "r", "%d", patcher->row + 1);
    if (is_due(patcher, SHEET_COLUMNS))
        xmlUnsetProp(row, BAD_CAST "spans");
    Address at = {patcher->row, -1};
    for (xmlNode *cell = row->children; cell; cell = cell->next) {
        if (!tree_is(cell, "c"))
            continue;
        at.column++;
        if (!tree_get(cell, "r") || !address_parse(tree_get(cell, "r"), &at))
            tree_set(cell, "r", "%s", address_name(at).text);
        if (address_compare(at, patcher->done) <= 0)
            return package_fail("a sheet", "has its cells out of order", error);
        while (is_due(patcher, at.column - 1))
            apply_next(patcher, add_cell(row, cell));
        xmlNode *formula = tree_child(cell, "f");
        if (formula && !check_array_formula(patcher, formula, error))
            return false;
        if (formula)
            keep_shared_formula(patcher, formula, at, is_due(patcher, at.column));
        if (is_due(patcher, at.column))
            apply_next(patcher, cell);
    }
    xmlNode *extensions = tree_child(row, "extLst");
    while (is_due(patcher, SHEET_COLUMNS))
        apply_next(patcher, add_cell(row, extensions));
    return true;
}
