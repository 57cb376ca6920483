#include "formats/xlsx/patch_edits.h"

#include "formats/xlsx/strings.h"
#include "formats/xml/tree.h"

static void clear_edit(void *data) {
    CellEdit *edit = data;
    g_free(edit->formula);
    g_free(edit->text);
}

SheetEdits *sheet_edits_new(void) {
    SheetEdits *edits = g_new0(SheetEdits, 1);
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
    g_free(edits);
}

void cell_edit_apply(const CellEdit *edit, xmlNode *cell) {
    while (cell->children)
        tree_remove(cell->children);
    while (cell->properties)
        xmlRemoveProp(cell->properties);
    tree_set(cell, "r", "%s", address_name(edit->address).text);
    if (edit->style)
        tree_set(cell, "s", "%d", edit->style);
    g_autofree char *text = edit->text ? strings_escape(edit->text) : g_strdup_printf("%d", edit->number);
    if (edit->formula) {
        tree_set(cell, "t", "str");
        tree_add(cell, "f", edit->formula);
        tree_add(cell, "v", text);
    } else if (edit->text) {
        tree_set(cell, "t", "inlineStr");
        xmlNode *inline_string = tree_add(cell, "is", NULL);
        xmlNodeSetSpacePreserve(tree_add(inline_string, "t", text), true);
    } else if (edit->number) {
        tree_add(cell, "v", text);
    }
}
