#include "formats/xlsx/patch.h"

#include "formats/xlsx/patch_edits.h"
#include "formats/xlsx/patch_parts.h"
#include "formats/xlsx/patch_report.h"
#include "formats/xlsx/patch_sheet.h"
#include "formats/xlsx/patch_styles.h"
#include "formats/xml/part_io.h"
#include "formats/xml/silence.h"
#include "formats/xml/tree.h"
#include "formats/zip/zip_writer.h"

struct Patch {
    const Workbook *workbook;
    TreeParts parts;
    xmlNode *styles;           /* the root of the styles part */
    GHashTable *style_numbers; /* a description of each format that was asked for, to its number */
    GHashTable *sheet_edits;   /* a sheet's PackageEntry to its SheetEdits */
    bool may_remove_formulas;
    xmlNode *report_rows;
    int report_row_count;
};

/* In place of a cell format to build on: the format is a differential one, for a rule. */
enum { FOR_A_RULE = -1 };

/* The root of the styles part, which is made if the workbook has none. */
static xmlNode *open_styles(TreeParts *parts, GError **error) {
    const char *name = relations_part(parts->workbook->relations, parts->workbook->package, "styles");
    if (name)
        return parts_open(parts, name, error);
    /* A relationship may still name a part that is not there. */
    parts_remove(parts, "styles");
    g_autofree char *relation = NULL;
    return parts_add(parts, "styles", "styleSheet", &relation);
}

Patch *patch_new(const Workbook *workbook, GError **error) {
    g_auto(XmlSilence) silence = xml_silence_begin();
    g_autoptr(Patch) patch = g_new0(Patch, 1);
    patch->workbook = workbook;
    patch->style_numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    patch->sheet_edits = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)sheet_edits_free);
    if (parts_init(&patch->parts, workbook, error))
        patch->styles = open_styles(&patch->parts, error);
    if (!package_check_input(package_input(workbook->package), error) || !patch->styles)
        return NULL;
    patch_styles_prepare(patch->styles);
    return g_steal_pointer(&patch);
}

void patch_free(Patch *patch) {
    if (!patch)
        return;
    g_hash_table_unref(patch->style_numbers);
    g_hash_table_unref(patch->sheet_edits);
    parts_clear(&patch->parts);
    g_free(patch);
}

/* The number of a format like number `base` but for `highlight`. It is added to the styles if need be. */
static int style_number(Patch *patch, int base, Highlight highlight) {
    g_autofree char *key = g_strdup_printf("%d %x %x %d", base, highlight.ink, highlight.fill, highlight.bold);
    int *number = g_hash_table_lookup(patch->style_numbers, key);
    if (number)
        return *number;
    g_auto(XmlSilence) silence = xml_silence_begin();
    number = g_new(int, 1);
    if (base == FOR_A_RULE)
        *number = patch_styles_rule(patch->styles, highlight);
    else
        *number = patch_styles_cell(patch->styles, base, highlight);
    g_hash_table_insert(patch->style_numbers, g_steal_pointer(&key), number);
    return *number;
}

static SheetEdits *edits_of(Patch *patch, const Sheet *sheet) {
    const PackageEntry *entry = package_find(patch->workbook->package, sheet->part);
    SheetEdits *edits = g_hash_table_lookup(patch->sheet_edits, entry);
    if (!edits) {
        edits = sheet_edits_new();
        g_hash_table_insert(patch->sheet_edits, (void *)entry, edits);
    }
    return edits;
}

void patch_set(Patch *patch, const Sheet *sheet, Address address, CellContent content, Highlight highlight) {
    CellEdit edit = {
        .address = address,
        .style = style_number(patch, table_style_number(sheet, address), highlight),
        .formula = g_strdup(content.formula),
        .text = g_strdup(content.text),
        .number = content.number,
    };
    g_array_append_val(edits_of(patch, sheet)->cells, edit);
    const Cell *old = sheet_cell(sheet, address);
    if (old && old->type != CELL_EMPTY)
        patch->may_remove_formulas = true;
}

static void remove_additions_from(Patch *patch, const Sheet *sheet) {
    SheetEdits *edits = edits_of(patch, sheet);
    edits->replaces_rules = true;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        if (cell->type != CELL_OWN)
            continue;
        CellEdit edit = {.address = cell_address(cell), .style = (int)cell->style};
        g_array_append_val(edits->cells, edit);
        patch->may_remove_formulas = true;
    }
}

void patch_withdraw(Patch *patch) {
    const GPtrArray *sheets = patch->workbook->table->sheets;
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = sheets->pdata[i];
        if (sheet->has_own_additions)
            remove_additions_from(patch, sheet);
    }
}

GArray *patch_rules(Patch *patch, const Sheet *sheet) {
    return edits_of(patch, sheet)->rules;
}

void patch_begin_report(Patch *patch, const char *name, const Sheet *old, const int *widths, int columns) {
    g_auto(XmlSilence) silence = xml_silence_begin();
    patch->report_rows = patch_report_make(&patch->parts, name, old, widths, columns);
}

void patch_report_row(Patch *patch, const char *const *texts, int count, Highlight highlight) {
    g_auto(XmlSilence) silence = xml_silence_begin();
    xmlNode *row = tree_add(patch->report_rows, "row", NULL);
    tree_set(row, "r", "%d", patch->report_row_count + 1);
    for (int column = 0; column < count; column++) {
        CellEdit edit = {
            .address = {patch->report_row_count, column},
            .style = style_number(patch, 0, highlight),
            .text = (char *)texts[column],
        };
        cell_edit_apply(&edit, tree_add(row, "c", NULL));
    }
    patch->report_row_count++;
}

/* Sheets are taken in the package's order, so that the numbers are the same in every run. */
static void number_rule_styles(Patch *patch) {
    const Package *package = patch->workbook->package;
    for (guint i = 0; i < package_entry_count(package); i++) {
        SheetEdits *edits = g_hash_table_lookup(patch->sheet_edits, package_entry(package, i));
        if (!edits)
            continue;
        for (guint k = 0; k < edits->rules->len; k++) {
            int number = style_number(patch, FOR_A_RULE, g_array_index(edits->rules, HighlightRule, k).highlight);
            g_array_append_val(edits->rule_styles, number);
        }
    }
}

/* Writes the trees that have changed, and adds the entries that they stand for to `replaced`. */
static void write_trees(const Patch *patch, ZipWriter *writer, GHashTable *replaced) {
    for (guint i = 0; i < patch->parts.list->len; i++) {
        const TreePart *part = patch->parts.list->pdata[i];
        if (!part_has_changed(part))
            continue;
        const PackageEntry *entry = package_find(patch->workbook->package, part->name);
        /* In a damaged workbook one entry may be two parts, and it must not be written twice. */
        if (entry && !g_hash_table_add(replaced, (void *)entry))
            continue;
        if (part->document)
            xmlSaveFileTo(xml_output_begin(writer, entry ? entry->name : part->name), part->document, "UTF-8");
    }
}

static bool write_entry(const Patch *patch, ZipWriter *writer, const PackageEntry *entry, GError **error) {
    Package *package = patch->workbook->package;
    /* Of two entries with one name, only the one that was read is kept. */
    if (package_find(package, entry->name) != entry)
        return true;
    const SheetEdits *edits = g_hash_table_lookup(patch->sheet_edits, entry);
    if (!edits)
        return zip_writer_copy(writer, package, entry, error);
    xmlOutputBuffer *out = xml_output_begin(writer, entry->name);
    bool is_patched = patch_sheet(package, entry, edits, out, error);
    xmlOutputBufferClose(out);
    return is_patched;
}

/* Fails for a fault of the workbook. The writer keeps its own failures. */
static bool write_parts(const Patch *patch, ZipWriter *writer, GError **error) {
    const Package *package = patch->workbook->package;
    g_autoptr(GHashTable) replaced = g_hash_table_new(NULL, NULL);
    write_trees(patch, writer, replaced);
    for (guint i = 0; i < package_entry_count(package) && !zip_writer_has_failed(writer); i++) {
        const PackageEntry *entry = package_entry(package, i);
        if (!g_hash_table_contains(replaced, entry) && !write_entry(patch, writer, entry, error))
            return false;
    }
    return true;
}

bool patch_write(Patch *patch, AtomicFile *output, GError **error) {
    g_auto(XmlSilence) silence = xml_silence_begin();
    number_rule_styles(patch);
    /* Excel calls an order of calculation damaged if it names a cell with no formula, but rebuilds a missing one. */
    if (patch->may_remove_formulas)
        parts_remove(&patch->parts, "calcChain");
    ZipWriter *writer = zip_writer_open(output->stream);
    bool is_read = write_parts(patch, writer, error);
    int error_number;
    bool is_written = zip_writer_close(writer, &error_number);
    if (!package_check_input(package_input(patch->workbook->package), error) || !is_read)
        return false;
    return is_written || atomic_file_fail(output, error_number, error);
}
