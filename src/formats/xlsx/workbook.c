#include "formats/xlsx/workbook.h"

#include "formats/xlsx/cells.h"
#include "formats/xlsx/strings.h"
#include "formats/xlsx/styles.h"

#include <string.h>

#define COMPOUND_FILE "\xd0\xcf\x11\xe0"
#define SAVE_AS_XLSX "Open it in your spreadsheet program and save it as .xlsx."

typedef struct {
    Workbook *workbook;
    GHashTable *sheets_by_name;
    GHashTable *parts; /* of sheets; a part that two sheets name is read once */
    char *name;        /* of the defined name or property being read */
    bool wants_calculation;
} Reading;

bool workbook_is_container(const char *start, size_t length) {
    return length >= 4 && (memcmp(start, "PK\x03\x04", 4) == 0 || memcmp(start, "PK\x05\x06", 4) == 0 ||
                           memcmp(start, COMPOUND_FILE, 4) == 0);
}

static bool check_is_zip(Input *input, GError **error) {
    char start[4] = "";
    if (input_seek(input, 0, SEEK_SET) && input_read(input, start, 4) == 4 && memcmp(start, COMPOUND_FILE, 4) == 0)
        return fail(error, FAIL_FILE_TYPE,
                    "it is protected by a password, or is an old .xls workbook. Open it in your spreadsheet "
                    "program and save it as .xlsx, without a password.");
    return true;
}

static bool find_workbook_part(Workbook *workbook, const Relations *root, GError **error) {
    workbook->part = g_strdup(relations_part(root, workbook->package, "officeDocument"));
    if (workbook->part && !g_str_has_suffix(workbook->part, ".bin"))
        return true;
    if (workbook->part)
        return fail(error, FAIL_FILE_TYPE, "it is a binary .xlsb workbook. " SAVE_AS_XLSX);
    if (package_find(workbook->package, "content.xml"))
        return fail(error, FAIL_FILE_TYPE, "it is an OpenDocument (.ods) file. " SAVE_AS_XLSX);
    if (package_find(workbook->package, "Index/Document.iwa") || package_find(workbook->package, "Index.zip"))
        return fail(error, FAIL_FILE_TYPE, "it is a Numbers file. In Numbers, export it to Excel to save it as .xlsx.");
    return fail(error, FAIL_FILE_TYPE,
                "it is a zip archive but no workbook. Unpack it, or save your spreadsheet as .xlsx.");
}

static void add_sheet(Xml *xml, Reading *reading) {
    const Relations *relations = reading->workbook->relations;
    g_autofree char *id = g_strdup(xml_attribute(xml, "id"));
    const char *part = id ? g_hash_table_lookup(relations->by_id, id) : NULL;
    const char *name = xml_attribute(xml, "name");
    Sheet *sheet = table_add_sheet(reading->workbook->table, name ? name : "");
    const char *state = xml_attribute(xml, "state");
    sheet->hidden = state && !g_str_equal(state, "visible");
    g_hash_table_insert(reading->sheets_by_name, sheet->name, sheet);
    if (id && *id && !part)
        package_fail(sheet->name, "is a sheet without a part", xml_stop(xml));
    /* Chart, dialog and macro sheets have no part here, and so stay empty. */
    if (!part || !g_str_equal(g_hash_table_lookup(relations->type_of, id), "worksheet"))
        return;
    sheet->part = g_strdup(part);
    if (!g_hash_table_add(reading->parts, g_ascii_strdown(part, -1)))
        package_fail(part, "belongs to two sheets", xml_stop(xml));
}

/* Keeps a defined name that is one range of one sheet, such as 'Tom''s'!$B$2:$J$10. */
static void add_name(char *formula, const Reading *reading) {
    char *bang = strrchr(formula, '!');
    RangeName named;
    if (!reading->name || !bang || !range_parse(bang + 1, &named.range))
        return;
    g_autofree char *sheet_name = sheet_name_unquote(formula, (size_t)(bang - formula));
    Sheet *sheet = g_hash_table_lookup(reading->sheets_by_name, sheet_name);
    named.name = g_string_chunk_insert(reading->workbook->table->strings, reading->name);
    if (sheet)
        g_array_append_val(sheet->names, named);
}

static void on_start(Xml *xml, const char *name, void *data) {
    Reading *reading = data;
    if (g_str_equal(name, "sheet")) {
        add_sheet(xml, reading);
    } else if (g_str_equal(name, "calcPr")) {
        reading->wants_calculation = xml_flag(xml, "fullCalcOnLoad", false);
    } else if (g_str_equal(name, "definedName") || g_str_equal(name, "property")) {
        g_free(reading->name);
        reading->name = g_strdup(xml_attribute(xml, "name"));
        g_string_truncate(xml_text(xml), 0);
        xml_collect(xml);
    }
}

static void on_end(Xml *xml, const char *name, void *data) {
    const Reading *reading = data;
    if (g_str_equal(name, "definedName"))
        add_name(xml_text(xml)->str, reading);
    else if (g_str_equal(name, "property") && reading->name)
        g_hash_table_insert(reading->workbook->table->properties, g_strdup(reading->name),
                            g_strstrip(g_strdup(xml_text(xml)->str)));
}

/* Libraries that cannot calculate store 0 for every formula, and ask for a calculation on opening. */
static void distrust_zero_results(const Table *table) {
    for (guint i = 0; i < table->sheets->len; i++) {
        GArray *cells = ((Sheet *)table->sheets->pdata[i])->cells;
        for (guint k = 0; k < cells->len; k++) {
            Cell *cell = &g_array_index(cells, Cell, k);
            if (cell->is_formula && cell->type == CELL_NUMBER)
                cell->type = CELL_UNCALCULATED;
        }
    }
}

static bool read_sheets(const Reading *reading, GError **error) {
    Package *package = reading->workbook->package;
    Table *table = reading->workbook->table;
    const char *styles_part = relations_part(reading->workbook->relations, package, "styles");
    const char *strings_part = relations_part(reading->workbook->relations, package, "sharedStrings");
    g_autoptr(GPtrArray) strings = g_ptr_array_new();
    if ((styles_part && !styles_read(package, styles_part, table, error)) ||
        (strings_part && !strings_read(package, strings_part, table, strings, error)))
        return false;
    CellSource source = {.table = table, .strings = strings};
    for (guint i = 0; i < table->sheets->len; i++) {
        Sheet *sheet = table->sheets->pdata[i];
        if (sheet->part && !cells_read(package, &source, sheet, error))
            return false;
    }
    if (reading->wants_calculation && source.has_zero_result && !source.has_other_result)
        distrust_zero_results(table);
    return table->sheets->len ||
           fail(error, FAIL_FILE_TYPE, "it has no sheets, so it is not a workbook. Name an .xlsx file.");
}

static bool read_parts(Workbook *workbook, const Relations *root, GError **error) {
    static const XmlHandler handler = {on_start, on_end};
    g_autoptr(GHashTable) sheets_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reading reading = {.workbook = workbook, .sheets_by_name = sheets_by_name, .parts = parts};
    const char *properties = relations_part(root, workbook->package, "custom-properties");
    if (!properties)
        properties = relations_part(root, workbook->package, "customProperties");
    bool parsed = xml_parse(workbook->package, workbook->part, &handler, &reading, error) &&
                  (!properties || xml_parse(workbook->package, properties, &handler, &reading, error));
    g_free(reading.name);
    return parsed && read_sheets(&reading, error);
}

static bool read_package(Workbook *workbook, Input *input, GError **error) {
    workbook->package = check_is_zip(input, error) ? package_open(input, error) : NULL;
    g_autoptr(Relations) root = workbook->package ? relations_read(workbook->package, "", error) : NULL;
    if (!root || !find_workbook_part(workbook, root, error))
        return false;
    workbook->relations = relations_read(workbook->package, workbook->part, error);
    return workbook->relations && read_parts(workbook, root, error);
}

Workbook *workbook_read(Input *input, GError **error) {
    Workbook *workbook = g_new0(Workbook, 1);
    workbook->table = table_new();
    if (read_package(workbook, input, error))
        return workbook;
    workbook_release(workbook);
    return NULL;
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
