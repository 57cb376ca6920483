#include "formats/xlsx/patch.h"

#include "base/version.h"
#include "formats/xlsx/parts.h"
#include "formats/xlsx/patch_sheet.h"
#include "formats/xlsx/patch_styles.h"
#include "formats/xml/tree.h"
#include "formats/zip/archive.h"

struct Patch {
    const Workbook *workbook;
    Parts parts;
    xmlNode *styles;
    GHashTable *known_styles; /* a description of each format that was asked for, to its number */
    GHashTable *edits;        /* a sheet's Entry to its SheetEdits */
    bool replaces_formulas;
    xmlNode *report_rows;
    int report_length;
};

enum { FOR_A_RULE = -1 };

Patch *patch_new(const Workbook *workbook, GError **error) {
    g_autoptr(Patch) patch = g_new0(Patch, 1);
    patch->workbook = workbook;
    patch->known_styles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    patch->edits = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)sheet_edits_free);
    if (!parts_init(&patch->parts, workbook, error))
        return NULL;
    const char *styles = relations_part(workbook->relations, workbook->package, "styles");
    g_autofree char *id = NULL;
    if (!styles)
        parts_remove(&patch->parts, "styles");
    patch->styles =
        styles ? parts_open(&patch->parts, styles, error) : parts_add(&patch->parts, "styles", "styleSheet", &id);
    if (!patch->styles)
        return NULL;
    patch_styles_prepare(patch->styles);
    return g_steal_pointer(&patch);
}

void patch_free(Patch *patch) {
    if (!patch)
        return;
    g_hash_table_unref(patch->known_styles);
    g_hash_table_unref(patch->edits);
    parts_clear(&patch->parts);
    g_free(patch);
}

static int style_for(Patch *patch, int base, Highlight highlight) {
    g_autofree char *key = g_strdup_printf("%d %x %x %d", base, highlight.ink, highlight.fill, highlight.bold);
    int *number = g_hash_table_lookup(patch->known_styles, key);
    if (!number) {
        number = g_new(int, 1);
        *number = base == FOR_A_RULE ? patch_styles_rule(patch->styles, highlight)
                                     : patch_styles_cell(patch->styles, base, highlight);
        g_hash_table_insert(patch->known_styles, g_steal_pointer(&key), number);
    }
    return *number;
}

static SheetEdits *edits_of(Patch *patch, const Sheet *sheet) {
    const Entry *entry = package_find(patch->workbook->package, sheet->part);
    if (!g_hash_table_contains(patch->edits, entry))
        g_hash_table_insert(patch->edits, (void *)entry, sheet_edits_new());
    return g_hash_table_lookup(patch->edits, entry);
}

void patch_set(Patch *patch, const Sheet *sheet, Address address, Content content, Highlight highlight) {
    CellEdit edit = {address, style_for(patch, table_style_number(sheet, address), highlight),
                     g_strdup(content.formula), g_strdup(content.text), content.number};
    g_array_append_val(edits_of(patch, sheet)->cells, edit);
    patch->replaces_formulas |= sheet_cell(sheet, address) && sheet_cell(sheet, address)->type != CELL_EMPTY;
}

static void withdraw_from(Patch *patch, const Sheet *sheet) {
    SheetEdits *edits = edits_of(patch, sheet);
    edits->replaces_rules = true;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        if (cell->type != CELL_OWN)
            continue;
        CellEdit edit = {.address = cell_address(cell), .style = (int)cell->style};
        g_array_append_val(edits->cells, edit);
        patch->replaces_formulas = true;
    }
}

void patch_withdraw(Patch *patch) {
    const GPtrArray *sheets = patch->workbook->table->sheets;
    for (guint i = 0; i < sheets->len; i++)
        if (((const Sheet *)sheets->pdata[i])->has_own_additions)
            withdraw_from(patch, sheets->pdata[i]);
}

GArray *patch_rules(Patch *patch, const Sheet *sheet) {
    return edits_of(patch, sheet)->rules;
}

static xmlNode *add_sheet(Patch *patch, const char *name) {
    g_autofree char *id = NULL;
    xmlNode *root = parts_add(&patch->parts, "worksheet", "worksheet", &id);
    xmlNode *sheets = tree_child(patch->parts.workbook_root, "sheets");
    int highest = 0;
    for (xmlNode *other = xmlFirstElementChild(sheets); other; other = xmlNextElementSibling(other))
        highest = MAX(highest, tree_number(other, "sheetId", 0));
    xmlNode *sheet = tree_add(sheets, "sheet", NULL);
    tree_set(sheet, "name", "%s", name);
    tree_set(sheet, "sheetId", "%d", highest + 1);
    const xmlChar *uri = BAD_CAST parts_relations_namespace(&patch->parts);
    xmlNs *name_space = xmlSearchNsByHref(sheet->doc, sheet, uri);
    xmlSetNsProp(sheet, name_space ? name_space : xmlNewNs(sheet, uri, BAD_CAST "r"), BAD_CAST "id", BAD_CAST id);
    return root;
}

/* The workbook's list of defined names, made if need be in the place that the schema gives it. */
static xmlNode *defined_names(xmlNode *workbook) {
    static const char *const earlier[] = {"sheets", "functionGroups", "externalReferences", NULL};
    xmlNode *names = tree_child(workbook, "definedNames");
    if (names)
        return names;
    xmlNode *before = xmlLastElementChild(workbook);
    while (!g_strv_contains(earlier, (const char *)before->name))
        before = xmlPreviousElementSibling(before);
    return xmlAddNextSibling(before, xmlNewDocNode(workbook->doc, workbook->ns, BAD_CAST "definedNames", NULL));
}

static bool is_marker_of(const xmlNode *defined_name, int position) {
    const char *name = tree_get(defined_name, "name");
    return name && g_ascii_strcasecmp(name, REPORT_MARKER) == 0 &&
           tree_number(defined_name, "localSheetId", -1) == position;
}

/* `position` counts the workbook's sheets from 0. A marker that editing has moved or broken is put back on A1. */
static void mark_as_report(xmlNode *workbook, const char *sheet_name, int position) {
    xmlNode *names = defined_names(workbook);
    xmlNode *marker = xmlFirstElementChild(names);
    while (marker && !is_marker_of(marker, position))
        marker = xmlNextElementSibling(marker);
    if (!marker) {
        marker = tree_add(names, "definedName", NULL);
        tree_set(marker, "name", REPORT_MARKER);
        tree_set(marker, "localSheetId", "%d", position);
    }
    g_autoptr(GString) quoted = g_string_new(sheet_name);
    g_string_replace(quoted, "'", "''", 0);
    g_autofree char *reference = g_strdup_printf("'%s'!$A$1", quoted->str);
    xmlNodeSetContent(marker, NULL);
    xmlNodeAddContent(marker, BAD_CAST reference);
}

void patch_begin_report(Patch *patch, const char *name, const Sheet *old, const int *widths, int columns) {
    xmlNode *root = old ? parts_replace(&patch->parts, old->part, "worksheet") : add_sheet(patch, name);
    GPtrArray *sheets = patch->workbook->table->sheets;
    guint position = sheets->len;
    if (old)
        g_ptr_array_find(sheets, old, &position);
    mark_as_report(patch->parts.workbook_root, old ? old->name : name, (int)position);
    tree_set(tree_add(tree_add(root, "sheetPr", NULL), "pageSetUpPr", NULL), "fitToPage", "1");
    xmlNode *list = tree_add(root, "cols", NULL);
    for (int i = 0; i < columns; i++) {
        xmlNode *column = tree_add(list, "col", NULL);
        tree_set(column, "min", "%d", i + 1);
        tree_set(column, "max", "%d", i + 1);
        tree_set(column, "width", "%d", widths[i]);
        tree_set(column, "customWidth", "1");
    }
    patch->report_rows = tree_add(root, "sheetData", NULL);
    xmlNode *page = tree_add(root, "pageSetup", NULL);
    tree_set(page, "fitToHeight", "0");
    tree_set(page, "orientation", "landscape");
}

void patch_report_row(Patch *patch, const char *const *texts, int count, Highlight highlight) {
    xmlNode *row = tree_add(patch->report_rows, "row", NULL);
    tree_set(row, "r", "%d", patch->report_length + 1);
    for (int i = 0; i < count; i++) {
        CellEdit edit = {{patch->report_length, i}, style_for(patch, 0, highlight), NULL, (char *)texts[i], 0};
        edit_apply(&edit, tree_add(row, "c", NULL));
    }
    patch->report_length++;
}

static void number_rule_styles(void *entry, void *data, void *patch) {
    (void)entry;
    SheetEdits *edits = data;
    for (guint i = 0; i < edits->rules->len; i++) {
        int number = style_for(patch, FOR_A_RULE, g_array_index(edits->rules, HighlightRule, i).highlight);
        g_array_append_val(edits->rule_styles, number);
    }
}

/* Writes the trees that have changed, and adds the entries that they stand for to `done`. */
static void write_trees(const Patch *patch, Archive *archive, GHashTable *done) {
    for (guint i = 0; i < patch->parts.list->len; i++) {
        const Part *part = patch->parts.list->pdata[i];
        const Entry *entry = package_find(patch->workbook->package, part->name);
        if (!part_has_changed(part) || (entry && !g_hash_table_add(done, (void *)entry)))
            continue;
        if (part->document)
            xmlSaveFileTo(archive_begin(archive, entry ? entry->name : part->name), part->document, "UTF-8");
    }
}

static bool write_entry(const Patch *patch, Archive *archive, const Entry *entry, GError **error) {
    /* Of two entries with one name, only the one that was read is kept. */
    if (package_find(patch->workbook->package, entry->name) != entry)
        return true;
    const SheetEdits *edits = g_hash_table_lookup(patch->edits, entry);
    if (!edits)
        return archive_copy(archive, patch->workbook->package, entry, error);
    xmlOutputBuffer *out = archive_begin(archive, entry->name);
    bool patched = patch_sheet(patch->workbook->package, entry, edits, out, error);
    xmlOutputBufferClose(out);
    return patched;
}

bool patch_write(Patch *patch, AtomicFile *output, GError **error) {
    g_hash_table_foreach(patch->edits, number_rule_styles, patch);
    /* Excel repairs a workbook whose order of calculation names a cell that has no formula; it rebuilds a missing one.
     */
    if (patch->replaces_formulas)
        parts_remove(&patch->parts, "calcChain");
    Archive archive;
    archive_open(&archive, output->stream);
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    write_trees(patch, &archive, done);
    const GPtrArray *entries = patch->workbook->package->entries;
    bool readable = true;
    for (guint i = 0; readable && !archive.failed && i < entries->len; i++)
        if (!g_hash_table_contains(done, entries->pdata[i]))
            readable = write_entry(patch, &archive, entries->pdata[i], error);
    archive_close(&archive);
    return readable && (!archive.failed || atomic_file_fail(output, archive.number, error));
}
