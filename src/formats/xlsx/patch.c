#include "formats/xlsx/patch.h"

#include "base/words.h"
#include "formats/xlsx/patch_parts.h"
#include "formats/xlsx/patch_report.h"
#include "formats/xlsx/patch_sheet.h"
#include "formats/xlsx/patch_signature.h"
#include "formats/xlsx/patch_styles.h"
#include "formats/xlsx/survey/survey_read.h"
#include "formats/xml/part_io.h"
#include "formats/xml/silence.h"
#include "formats/xml/tree.h"
#include "formats/zip/zip_writer.h"

struct Patch {
    const Workbook *workbook;
    TreeParts parts;
    Survey *survey;
    StylePatcher *styles;
    GHashTable *style_numbers; /* a description of each format that was asked for, to its number */
    GHashTable *sheet_edits;   /* a sheet's PackageEntry to its SheetEdits; the key of a new report is NULL */
    bool may_remove_formulas;
    const Region *broken_array; /* an array formula of which a cell was set; or NULL */
    Sheet *new_report;          /* or NULL */
    xmlNode *new_report_rows;
    GPtrArray *notes;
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

static bool open_parts(Patch *patch, GError **error) {
    bool was_signed = false;
    if (!parts_init(&patch->parts, patch->workbook, error) ||
        !patch_signature_remove(&patch->parts, &was_signed, error))
        return false;
    if (was_signed)
        patch_note(patch, "the workbook's digital signature would not hold for a changed copy, so the copy has none.");
    xmlNode *styles = open_styles(&patch->parts, error);
    if (styles)
        patch->styles = style_patcher_new(styles);
    return styles != NULL;
}

Patch *patch_new(const Workbook *workbook, GError **error) {
    G_GNUC_UNUSED g_auto(XmlSilence) silence = xml_silence_begin();
    g_autoptr(Patch) patch = g_new0(Patch, 1);
    patch->workbook = workbook;
    patch->style_numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    patch->sheet_edits = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)sheet_edits_free);
    patch->notes = g_ptr_array_new_with_free_func(g_free);
    if (open_parts(patch, error))
        patch->survey = survey_read(workbook, error);
    if (!package_check_input(package_input(workbook->package), error) || !patch->survey)
        return NULL;
    return g_steal_pointer(&patch);
}

void patch_free(Patch *patch) {
    if (!patch)
        return;
    g_hash_table_unref(patch->style_numbers);
    g_hash_table_unref(patch->sheet_edits);
    g_ptr_array_unref(patch->notes);
    g_clear_pointer(&patch->new_report, sheet_free);
    style_patcher_free(patch->styles);
    survey_free(patch->survey);
    parts_clear(&patch->parts);
    g_free(patch);
}

const Table *patch_table(const Patch *patch) {
    return patch->workbook->table;
}

const Survey *patch_survey(const Patch *patch) {
    return patch->survey;
}

int patch_number_format(const Patch *patch, int style) {
    return style_patcher_number_format(patch->styles, style);
}

void patch_note(Patch *patch, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(patch->notes, g_strdup_vprintf(MSG(format), arguments));
    va_end(arguments);
}

const GPtrArray *patch_notes(const Patch *patch) {
    return patch->notes;
}

/* The number of a format like number `base` but for `highlight`. It is added to the styles if need be. */
static int style_number(Patch *patch, int base, Highlight highlight) {
    g_autofree char *key =
        g_strdup_printf("%d %x %x %x", base, highlight.ink, highlight.fill, highlight_type_style(highlight));
    int *number = g_hash_table_lookup(patch->style_numbers, key);
    if (number)
        return *number;
    G_GNUC_UNUSED g_auto(XmlSilence) silence = xml_silence_begin();
    number = g_new(int, 1);
    if (base == FOR_A_RULE)
        *number = style_patcher_rule(patch->styles, highlight);
    else
        *number = style_patcher_cell(patch->styles, base, highlight);
    g_hash_table_insert(patch->style_numbers, g_steal_pointer(&key), number);
    return *number;
}

static SheetEdits *edits_of(Patch *patch, const Sheet *sheet) {
    const PackageEntry *entry = package_find(patch->workbook->package, sheet->part);
    SheetEdits *edits = g_hash_table_lookup(patch->sheet_edits, entry);
    if (!edits) {
        edits = sheet_edits_new(survey_of(patch->survey, sheet)->priorities);
        g_hash_table_insert(patch->sheet_edits, (void *)entry, edits);
    }
    return edits;
}

static void replace_cell(Patch *patch, const Sheet *sheet, CellEdit edit) {
    g_array_append_val(edits_of(patch, sheet)->cells, edit);
    const Cell *old = sheet_cell(sheet, edit.address);
    if (old && old->type != CELL_EMPTY)
        patch->may_remove_formulas = true;
    Region cell = region_of_cell(survey_of(patch->survey, sheet)->number, edit.address);
    if (!patch->broken_array)
        patch->broken_array = regions_find(patch->survey->uses[USE_ARRAY], cell);
}

void patch_set(Patch *patch, const Sheet *sheet, Address address, CellContent content, Highlight highlight) {
    CellEdit edit = {
        .address = address,
        .has_number = content.number > 0,
        .style = style_number(patch, table_style_number(sheet, address), highlight),
        .formula = g_strdup(content.formula),
        .text = g_strdup(content.text),
        .number = content.number,
    };
    replace_cell(patch, sheet, edit);
}

void patch_empty(Patch *patch, const Sheet *sheet, Address address) {
    replace_cell(patch, sheet, (CellEdit){.address = address, .style = table_style_number(sheet, address)});
}

const GArray *patch_cell_edits(const Patch *patch, const Sheet *sheet) {
    const PackageEntry *entry = package_find(patch->workbook->package, sheet->part);
    const SheetEdits *edits = entry ? g_hash_table_lookup(patch->sheet_edits, entry) : NULL;
    return edits ? edits->cells : NULL;
}

void patch_set_result(Patch *patch, const Sheet *sheet, Address address, const double *number, const char *text) {
    CellEdit edit = {
        .address = address,
        .is_result = true,
        .has_number = number != NULL,
        .text = g_strdup(text),
        .number = number ? *number : 0,
    };
    g_array_append_val(edits_of(patch, sheet)->cells, edit);
}

bool patch_ask_for_calculation(Patch *patch) {
    G_GNUC_UNUSED g_auto(XmlSilence) silence = xml_silence_begin();
    xmlNode *settings = parts_workbook_section(&patch->parts, "calcPr");
    tree_set(settings, "fullCalcOnLoad", "1");
    return g_strcmp0(tree_get(settings, "calcMode"), "manual") != 0;
}

static void remove_additions_from(Patch *patch, const Sheet *sheet) {
    edits_of(patch, sheet)->replaces_rules = true;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
        if (cell->type == CELL_OWN)
            patch_empty(patch, sheet, cell_address(cell));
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

const Sheet *patch_add_report(Patch *patch, const char *name, const int *widths, int columns, bool is_right_to_left) {
    G_GNUC_UNUSED g_auto(XmlSilence) silence = xml_silence_begin();
    patch->new_report_rows = patch_report_add(&patch->parts, name, widths, columns, is_right_to_left);
    patch->new_report = sheet_new(name);
    SheetSurvey *survey = sheet_survey_new(patch->new_report, (int)patch_table(patch)->sheets->len);
    g_hash_table_insert(patch->survey->sheets, patch->new_report, survey);
    return patch->new_report;
}

void patch_mark_report(Patch *patch, const Sheet *sheet) {
    G_GNUC_UNUSED g_auto(XmlSilence) silence = xml_silence_begin();
    patch_report_mark(&patch->parts, sheet->name, survey_of(patch->survey, sheet)->number);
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
    if (patch->broken_array)
        /* TRANSLATORS: %s is a range of cells. */
        return fail(error, FAIL_CONTENT,
                    "%s is one array formula, so its squares cannot be filled in. Paste it as values first.",
                    range_name(patch->broken_array->range).text);
    G_GNUC_UNUSED g_auto(XmlSilence) silence = xml_silence_begin();
    number_rule_styles(patch);
    if (patch->new_report)
        patch_report_fill(patch->new_report_rows, edits_of(patch, patch->new_report)->cells);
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
