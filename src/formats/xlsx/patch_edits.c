#include "formats/xlsx/patch_edits.h"

#include "formats/xlsx/strings.h"
#include "formats/xml/tree.h"

static void clear_edit(void *data) {
    CellEdit *edit = data;
    g_free(edit->formula);
    g_free(edit->text);
}

static int compare_numbers(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static GArray *distinct_in_order(const GArray *numbers) {
    GArray *sorted = g_array_copy((GArray *)numbers);
    g_array_sort(sorted, compare_numbers);
    guint kept = 0;
    for (guint i = 0; i < sorted->len; i++)
        if (!kept || g_array_index(sorted, int, i) != g_array_index(sorted, int, kept - 1))
            g_array_index(sorted, int, kept++) = g_array_index(sorted, int, i);
    return g_array_set_size(sorted, kept);
}

SheetEdits *sheet_edits_new(const GArray *priorities) {
    SheetEdits *edits = g_new0(SheetEdits, 1);
    edits->priorities = distinct_in_order(priorities);
    edits->cells = g_array_new(FALSE, FALSE, sizeof(CellEdit));
    g_array_set_clear_func(edits->cells, clear_edit);
    edits->rules = highlight_rules_new();
    edits->rule_styles = g_array_new(FALSE, FALSE, sizeof(int));
    return edits;
}

void sheet_edits_free(SheetEdits *edits) {
    g_array_unref(edits->cells);
    g_array_unref(edits->rules);
    g_array_unref(edits->rule_styles);
    g_array_unref(edits->priorities);
    g_free(edits);
}

int sheet_edits_priority(const SheetEdits *edits, int old) {
    guint rank = 0;
    g_array_binary_search(edits->priorities, &old, compare_numbers, &rank);
    return (int)(edits->rules->len + rank) + 1;
}

/* The value as a cell stores it, or NULL if there is none. */
static char *value_text(const CellEdit *edit) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (edit->has_number)
        return g_strdup(g_ascii_dtostr(digits, sizeof digits, edit->number));
    return edit->text ? strings_escape(edit->text) : NULL;
}

/* `vm` ties a result to further data, such as a picture. */
static void replace_result(const CellEdit *edit, xmlNode *cell) {
    tree_remove(tree_child(cell, "v"));
    tree_remove(tree_child(cell, "is"));
    xmlUnsetProp(cell, BAD_CAST "t");
    xmlUnsetProp(cell, BAD_CAST "vm");
    g_autofree char *value = value_text(edit);
    if (edit->text)
        tree_set(cell, "t", "str");
    if (value)
        xmlNodeAddContent(tree_ensure(cell, "v", (const char *[]){"extLst", NULL}), BAD_CAST value);
}

static void replace_content(const CellEdit *edit, xmlNode *cell) {
    while (cell->children)
        tree_remove(cell->children);
    while (cell->properties)
        xmlRemoveProp(cell->properties);
    tree_set(cell, "r", "%s", address_name(edit->address).text);
    if (edit->style)
        tree_set(cell, "s", "%d", edit->style);
    g_autofree char *value = value_text(edit);
    if (edit->formula) {
        tree_set(cell, "t", "str");
        tree_add(cell, "f", edit->formula);
        tree_add(cell, "v", value);
    } else if (edit->text) {
        tree_set(cell, "t", "inlineStr");
        xmlNode *inline_string = tree_add(cell, "is", NULL);
        xmlNodeSetSpacePreserve(tree_add(inline_string, "t", value), true);
    } else if (value) {
        tree_add(cell, "v", value);
    }
}

void cell_edit_apply(const CellEdit *edit, xmlNode *cell) {
    if (edit->is_result)
        replace_result(edit, cell);
    else
        replace_content(edit, cell);
}
