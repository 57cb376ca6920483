#include "formats/xlsx/patch_rows.h"

#include "formats/xml/tree.h"
#include "formats/zip/package.h"

#include <string.h>

typedef struct {
    Address first_cell;
    char formula[];
} SharedFormula;

static int compare_edits(const void *a, const void *b) {
    return address_compare(((const CellEdit *)a)->address, ((const CellEdit *)b)->address);
}

void row_patcher_init(RowPatcher *patcher, GArray *edits) {
    g_array_sort(edits, compare_edits);
    const CellEdit *first = (const CellEdit *)(void *)edits->data;
    *patcher = (RowPatcher){
        .next = first,
        .end = edits->len ? first + edits->len : first,
        .last_edited = {-1, -1},
        .row = -1,
        .overwritten_formulas = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
}

void row_patcher_clear(RowPatcher *patcher) {
    g_hash_table_unref(patcher->overwritten_formulas);
    formula_shifter_free(patcher->shifter);
}

int row_patcher_number(const RowPatcher *patcher, const xmlNode *row) {
    int next_row = patcher->row + 1;
    return tree_number(row, "r", next_row + 1) - 1;
}

/* Whether an edit is still to be made at or before this column of the current row. */
static bool has_edit_up_to(const RowPatcher *patcher, int last_column) {
    return patcher->next != patcher->end &&
           address_compare(patcher->next->address, (Address){patcher->row, last_column}) <= 0;
}

/* Of several edits to one cell, only the last is made. */
static void apply_next(RowPatcher *patcher, xmlNode *cell) {
    while (patcher->next + 1 != patcher->end && compare_edits(patcher->next, patcher->next + 1) == 0)
        patcher->next++;
    patcher->last_edited = patcher->next->address;
    cell_edit_apply(patcher->next++, cell);
}

static SharedFormula *shared_formula_new(const xmlNode *formula, Address first_cell) {
    g_autofree char *text = tree_text(formula);
    SharedFormula *shared = g_malloc(sizeof *shared + strlen(text) + 1);
    shared->first_cell = first_cell;
    g_stpcpy(shared->formula, text);
    return shared;
}

static void give_own_copy(RowPatcher *patcher, const SharedFormula *shared, xmlNode *formula, Address address) {
    if (!patcher->shifter)
        patcher->shifter = formula_shifter_new();
    int rows = address.row - shared->first_cell.row;
    int columns = address.column - shared->first_cell.column;
    g_autofree char *text = formula_shift(patcher->shifter, shared->formula, rows, columns);
    xmlUnsetProp(formula, BAD_CAST "si");
    xmlUnsetProp(formula, BAD_CAST "t");
    xmlNodeAddContent(formula, BAD_CAST text);
}

/* A shared formula is stored in its first cell alone. If that cell is overwritten, the others get their own copies. */
static void keep_shared_formula(RowPatcher *patcher, xmlNode *formula, Address address) {
    const char *number = tree_get(formula, "si");
    if (!number)
        return;
    bool is_first_cell = tree_get(formula, "ref") != NULL;
    if (is_first_cell && has_edit_up_to(patcher, address.column) && !patcher->next->is_result) {
        g_hash_table_insert(patcher->overwritten_formulas, g_strdup(number), shared_formula_new(formula, address));
        return;
    }
    const SharedFormula *shared = g_hash_table_lookup(patcher->overwritten_formulas, number);
    if (shared && !formula->children)
        give_own_copy(patcher, shared, formula, address);
}

/* `next` is NULL for the end of the row. */
static xmlNode *add_cell(xmlNode *row, xmlNode *next) {
    xmlNode *cell = tree_add(row, "c", NULL);
    return next ? xmlAddPrevSibling(next, cell) : cell;
}

/* Makes the edits that come before an existing cell, and any to the cell itself. */
static bool patch_cell(RowPatcher *patcher, xmlNode *cell, Address address, GError **error) {
    if (address_compare(address, patcher->last_edited) <= 0)
        return package_fail(error, "the workbook is damaged: a sheet has its cells out of order.");
    while (has_edit_up_to(patcher, address.column - 1))
        apply_next(patcher, add_cell(cell->parent, cell));
    xmlNode *formula = tree_child(cell, "f");
    if (formula)
        keep_shared_formula(patcher, formula, address);
    if (has_edit_up_to(patcher, address.column))
        apply_next(patcher, cell);
    return true;
}

bool row_patcher_apply(RowPatcher *patcher, xmlNode *row, GError **error) {
    patcher->row = row_patcher_number(patcher, row);
    /* Whatever had no `r` gets one, since what it follows may change. */
    tree_set(row, "r", "%d", patcher->row + 1);
    /* `spans` is a hint of which columns are used, and a new cell may lie outside it. */
    if (has_edit_up_to(patcher, SHEET_COLUMNS))
        xmlUnsetProp(row, BAD_CAST "spans");
    Address at = {patcher->row, -1};
    for (xmlNode *cell = row->children; cell; cell = cell->next) {
        if (!tree_is(cell, "c"))
            continue;
        at.column++;
        const char *reference = tree_get(cell, "r");
        if (!reference || !address_parse(reference, &at))
            tree_set(cell, "r", "%s", address_name(at).text);
        if (!patch_cell(patcher, cell, at, error))
            return false;
    }
    xmlNode *extensions = tree_child(row, "extLst");
    while (has_edit_up_to(patcher, SHEET_COLUMNS))
        apply_next(patcher, add_cell(row, extensions));
    return true;
}

xmlNode *row_patcher_new_row(RowPatcher *patcher, const xmlNode *list, int end) {
    if (patcher->next == patcher->end || patcher->next->address.row >= end)
        return NULL;
    xmlNode *row = tree_new_element(list, "row");
    tree_set(row, "r", "%d", patcher->next->address.row + 1);
    row_patcher_apply(patcher, row, NULL);
    return row;
}
