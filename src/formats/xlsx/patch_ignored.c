#include "formats/xlsx/patch_ignored.h"

#include "formats/xlsx/patch_edits.h"
#include "formats/xml/tree.h"
#include "table/sheet.h"

static bool may_be_flagged(const CellEdit *edit) {
    double number;
    return !edit->is_result && (edit->formula || (edit->text && cell_parse_number(edit->text, &number)));
}

/* An array of Range. */
static GArray *listed_ranges(xmlNode *list) {
    GArray *ranges = g_array_new(FALSE, FALSE, sizeof(Range));
    for (xmlNode *entry = xmlFirstElementChild(list); entry; entry = xmlNextElementSibling(entry)) {
        const char *text = tree_get(entry, "sqref");
        g_auto(GStrv) names = g_strsplit(text ? text : "", " ", -1);
        Range range;
        for (char **name = names; *name; name++)
            if (range_parse(*name, &range))
                g_array_append_val(ranges, range);
    }
    return ranges;
}

static bool is_listed(const GArray *ranges, Address cell) {
    for (guint i = 0; i < ranges->len; i++)
        if (range_holds(g_array_index(ranges, Range, i), cell))
            return true;
    return false;
}

static int by_columns(const void *a, const void *b) {
    const Address *first = a;
    const Address *second = b;
    return first->column != second->column ? first->column - second->column : first->row - second->row;
}

/* A long list has a solution or a message in each row, so cells below each other make one range. */
static char *names_of_runs(GArray *cells) {
    g_array_sort(cells, by_columns);
    GString *names = g_string_new("");
    for (guint i = 0; i < cells->len;) {
        Range run = range_at(g_array_index(cells, Address, i), 1, 1);
        for (; i < cells->len; i++) {
            Address cell = g_array_index(cells, Address, i);
            if (cell.column != run.left || cell.row > run.bottom + 1)
                break;
            run.bottom = cell.row;
        }
        g_string_append_printf(names, "%s%s", names->len ? " " : "", range_name(run).text);
    }
    return g_string_free(names, FALSE);
}

void patch_ignore_errors(xmlNode *list, const GArray *edits) {
    g_autoptr(GArray) listed = listed_ranges(list);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Address));
    for (guint i = 0; i < edits->len; i++) {
        const CellEdit *edit = &g_array_index(edits, CellEdit, i);
        if (may_be_flagged(edit) && !is_listed(listed, edit->address))
            g_array_append_val(cells, edit->address);
    }
    if (!cells->len)
        return;
    xmlNode *entry = tree_add(list, "ignoredError", NULL);
    xmlNode *extensions = tree_child(list, "extLst");
    if (extensions)
        xmlAddPrevSibling(extensions, entry);
    g_autofree char *names = names_of_runs(cells);
    tree_set(entry, "sqref", "%s", names);
    tree_set(entry, "numberStoredAsText", "1");
    tree_set(entry, "formula", "1");
    tree_set(entry, "formulaRange", "1");
}
