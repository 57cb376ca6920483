#include "formats/xlsx/workbook.h"

#include "formats/container.h"
#include "formats/xlsx/cells.h"
#include "formats/xlsx/comments.h"
#include "formats/xlsx/strings.h"
#include "formats/xlsx/styles.h"
#include "formats/xml/parser.h"

#include <string.h>

typedef struct {
    Workbook *workbook;
    GHashTable *sheets_by_name;
    GHashTable *sheet_parts; /* in lower case; if sheets could share one, a small file could take long to read */
    char *name;              /* of the defined name or property being read */
    bool wants_calculation;  /* on opening */
} WorkbookPartReader;

static bool find_workbook_part(Workbook *workbook, const Relations *root, GError **error) {
    workbook->part = g_strdup(relations_part(root, workbook->package, "officeDocument"));
    if (workbook->part && !g_str_has_suffix(workbook->part, ".bin"))
        return true;
    if (workbook->part)
        return fail(error, FAIL_FILE_TYPE,
                    "it is a binary .xlsb workbook. Open it in your spreadsheet program and save it as .xlsx.");
    if (package_find(workbook->package, "Index/Document.iwa") || package_find(workbook->package, "Index.zip"))
        return fail(error, FAIL_FILE_TYPE, "it is a Numbers file. In Numbers, export it to Excel to save it as .xlsx.");
    return fail(error, FAIL_FILE_TYPE,
                "it is a zip archive but no workbook. Unpack it, or save your spreadsheet as .xlsx.");
}

static void add_sheet(XmlParser *xml, WorkbookPartReader *reader) {
    const Relations *relations = reader->workbook->relations;
    g_autofree char *id = g_strdup(xml_attribute(xml, "id"));
    const char *part = id ? g_hash_table_lookup(relations->part_by_id, id) : NULL;
    const char *name = xml_attribute(xml, "name");
    Sheet *sheet = table_add_sheet(reader->workbook->table, name ? name : "");
    const char *state = xml_attribute(xml, "state");
    sheet->hidden = state && !g_str_equal(state, "visible");
    g_hash_table_insert(reader->sheets_by_name, sheet->name, sheet);
    if (id && *id && !part)
        package_fail(xml_error(xml),
                     /* TRANSLATORS: %s is a sheet's name. A part is a file within the workbook. */
                     "the workbook is damaged: %s is a sheet without a part.", sheet->name);
    /* Chart, dialog and macro sheets have no part here, and so stay empty. */
    if (!part || !g_str_equal(g_hash_table_lookup(relations->type_by_id, id), "worksheet"))
        return;
    sheet->part = g_strdup(part);
    if (!g_hash_table_add(reader->sheet_parts, g_ascii_strdown(part, -1)))
        package_fail(xml_error(xml),
                     /* TRANSLATORS: %s is a file within the workbook, such as xl/styles.xml. */
                     "the workbook is damaged: %s belongs to two sheets.", part);
}

/* Keeps a defined name that is one range of one sheet, such as 'Tom''s'!$B$2:$J$10. */
static void add_defined_name(const char *formula, const WorkbookPartReader *reader) {
    const char *separator = strrchr(formula, '!');
    RangeName named;
    if (!reader->name || !separator || !range_parse(separator + 1, &named.range))
        return;
    g_autofree char *sheet_name = sheet_name_unquote(formula, (size_t)(separator - formula));
    Sheet *sheet = g_hash_table_lookup(reader->sheets_by_name, sheet_name);
    named.name = g_string_chunk_insert(reader->workbook->table->strings, reader->name);
    if (sheet)
        g_array_append_val(sheet->names, named);
}

static void on_start(XmlParser *xml, const char *name, void *data) {
    WorkbookPartReader *reader = data;
    if (g_str_equal(name, "sheet")) {
        add_sheet(xml, reader);
    } else if (g_str_equal(name, "workbookPr")) {
        reader->workbook->table->counts_from_1904 |= xml_flag(xml, "date1904", false);
    } else if (g_str_equal(name, "calcPr")) {
        reader->wants_calculation = xml_flag(xml, "fullCalcOnLoad", false);
    } else if (g_str_equal(name, "definedName") || g_str_equal(name, "property")) {
        g_free(reader->name);
        reader->name = g_strdup(xml_attribute(xml, "name"));
        g_string_truncate(xml_text(xml), 0);
        xml_collect(xml);
    }
}

static void on_end(XmlParser *xml, const char *name, void *data) {
    const WorkbookPartReader *reader = data;
    if (g_str_equal(name, "definedName"))
        add_defined_name(xml_text(xml)->str, reader);
    else if (g_str_equal(name, "property") && reader->name)
        table_set_property(reader->workbook->table, reader->name, xml_text(xml)->str);
}

static void mark_results_uncalculated(const Table *table) {
    for (guint i = 0; i < table->sheets->len; i++) {
        GArray *cells = ((Sheet *)table->sheets->pdata[i])->cells;
        for (guint k = 0; k < cells->len; k++) {
            Cell *cell = &g_array_index(cells, Cell, k);
            if (cell->is_formula && cell->type == CELL_NUMBER)
                cell->type = CELL_UNCALCULATED;
        }
    }
}

static bool read_sheets(const WorkbookPartReader *reader, GError **error) {
    Package *package = reader->workbook->package;
    Table *table = reader->workbook->table;
    const char *styles_part = relations_part(reader->workbook->relations, package, "styles");
    const char *strings_part = relations_part(reader->workbook->relations, package, "sharedStrings");
    g_autoptr(GPtrArray) strings = g_ptr_array_new();
    if (styles_part && !styles_read(package, styles_part, table, error))
        return false;
    if (strings_part && !strings_read(package, strings_part, table, strings, error))
        return false;
    WorksheetContext context = {.table = table, .shared_strings = strings};
    for (guint i = 0; i < table->sheets->len; i++) {
        Sheet *sheet = table->sheets->pdata[i];
        if (sheet->part && !cells_read(package, &context, sheet, error))
            return false;
    }
    comments_read(package, table);
    /* Libraries that cannot calculate store 0 for every formula, and ask for a calculation on opening. */
    if (reader->wants_calculation && context.has_zero_result && !context.has_other_result)
        mark_results_uncalculated(table);
    return table->sheets->len ||
           fail(error, FAIL_FILE_TYPE, "it has no sheets, so it is not a workbook. Name an .xlsx file.");
}

static bool read_content(Workbook *workbook, const Relations *root, GError **error) {
    static const XmlHandler handler = {on_start, on_end};
    g_autoptr(GHashTable) sheets_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) sheet_parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    WorkbookPartReader reader = {.workbook = workbook, .sheets_by_name = sheets_by_name, .sheet_parts = sheet_parts};
    const char *properties = relations_part(root, workbook->package, "custom-properties");
    /* The strict form of the format spells it otherwise. */
    if (!properties)
        properties = relations_part(root, workbook->package, "customProperties");
    bool is_parsed = xml_parse(workbook->package, workbook->part, &handler, &reader, error);
    if (is_parsed && properties)
        is_parsed = xml_parse(workbook->package, properties, &handler, &reader, error);
    g_free(reader.name);
    return is_parsed && read_sheets(&reader, error);
}

static bool read_package(Workbook *workbook, GError **error) {
    g_autoptr(Relations) root = relations_read(workbook->package, "", error);
    if (!root || !find_workbook_part(workbook, root, error))
        return false;
    workbook->relations = relations_read(workbook->package, workbook->part, error);
    return workbook->relations && read_content(workbook, root, error);
}

Workbook *workbook_from_package(Package *package, GError **error) {
    g_autoptr(Workbook) workbook = g_new0(Workbook, 1);
    workbook->package = package;
    workbook->table = table_new();
    bool is_read = read_package(workbook, error);
    if (!package_check_input(package_input(package), error) || !is_read)
        return NULL;
    return g_steal_pointer(&workbook);
}

Workbook *workbook_read(Input *input, GError **error) {
    Package *package = container_open(input, error);
    return package ? workbook_from_package(package, error) : NULL;
}

void workbook_release(Workbook *workbook) {
    if (!workbook)
        return;
    table_free(workbook->table);
    relations_free(workbook->relations);
    package_free(workbook->package);
    g_free(workbook->part);
    g_free(workbook);
}
