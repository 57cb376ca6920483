#include "formats/ods/content.h"

#include "formats/ods/cell_value.h"
#include "formats/ods/names.h"
#include "formats/ods/runs.h"

#include <string.h>

typedef enum { IN_DOCUMENT, IN_STYLES, IN_SPREADSHEET, IN_SHEET, IN_ROW, IN_CELL, IN_COMMENT } Within;

typedef struct {
    Table *table;
    OdsStyles *styles;
    OdsNames *names;
    Runs runs;
    Within within;

    Address next;  /* where the next cell begins, or one past the sheet's edge */
    int rows;      /* that the current row stands for */
    int row_style; /* for its cells that name none; or STYLE_OF_COLUMN */
    Run run;
    CellValue value;
    CellValue comment; /* which has paragraphs as a cell does */
    char *cell_text;   /* what the cell had before its comment */
} ContentReader;

static int read_count(XmlParser *xml, const char *attribute) {
    return MAX(xml_number(xml, attribute, 1), 1);
}

static int read_style(const ContentReader *reader, XmlParser *xml, const char *attribute, int fallback) {
    const char *name = xml_attribute(xml, attribute);
    return name ? ods_styles_number(reader->styles, name) : fallback;
}

/* What a formula takes from another file is kept in a sheet with a name such as 'file:///a.ods'#Sheet1. */
static bool is_of_another_file(const char *sheet_name) {
    return sheet_name[0] == '\'' && strstr(sheet_name, "'#");
}

static void start_sheet(XmlParser *xml, ContentReader *reader) {
    const char *name = xml_attribute(xml, "name");
    if (name && is_of_another_file(name)) {
        xml_skip(xml);
        return;
    }
    Sheet *sheet = table_add_sheet(reader->table, name ? name : "");
    ods_styles_apply_to_sheet(reader->styles, xml_attribute(xml, "style-name"), sheet);
    ods_names_add(reader->names, PRINT_AREA_NAME, xml_attribute(xml, "print-ranges"));
    runs_begin_sheet(&reader->runs, sheet);
    reader->next.row = 0;
    reader->within = IN_SHEET;
}

static void start_row(XmlParser *xml, ContentReader *reader) {
    reader->rows = read_count(xml, "number-rows-repeated");
    reader->row_style = read_style(reader, xml, "default-cell-style-name", STYLE_OF_COLUMN);
    const char *visibility = xml_attribute(xml, "visibility");
    LineStyle rows = {.first = reader->next.row, .last = reader->next.row + reader->rows - 1};
    if (visibility && !g_str_equal(visibility, "visible"))
        g_array_append_val(reader->runs.sheet->hidden_rows, rows);
    reader->next.column = 0;
    reader->within = IN_ROW;
}

static void start_cell(XmlParser *xml, ContentReader *reader) {
    reader->run = (Run){.range = range_at(reader->next, reader->rows, read_count(xml, "number-columns-repeated")),
                        .style = read_style(reader, xml, "style-name", reader->row_style),
                        .merged_rows = read_count(xml, "number-rows-spanned"),
                        .merged_columns = read_count(xml, "number-columns-spanned")};
    reader->next.column = MIN(reader->run.range.right + 1, SHEET_COLUMNS);
    cell_value_begin(&reader->value, xml);
    reader->within = IN_CELL;
}

static void end_cell(XmlParser *xml, ContentReader *reader, bool is_covered) {
    Run *run = &reader->run;
    run->cell = cell_value_finish(&reader->value, xml, reader->table, &run->text_bytes);
    reader->runs.sheet->has_own_additions |= run->cell.type == CELL_OWN;
    /* A cell under a merged one shows that one's style. */
    if (!is_covered || run->cell.type != CELL_EMPTY)
        runs_store(&reader->runs, *run, xml_error(xml));
    reader->within = IN_ROW;
}

static void start_comment(XmlParser *xml, ContentReader *reader) {
    reader->cell_text = g_strdup(xml_text(xml)->str);
    g_string_truncate(xml_text(xml), 0);
    reader->comment = (CellValue){0};
    reader->within = IN_COMMENT;
}

/* Of a run of cells, only the first gets it. */
static void end_comment(XmlParser *xml, ContentReader *reader) {
    Comment comment = {range_corner(reader->run.range), xml_take_cell_text(xml, reader->table->strings)};
    if (address_is_on_sheet(comment.address))
        g_array_append_val(reader->runs.sheet->comments, comment);
    g_string_assign(xml_text(xml), reader->cell_text);
    g_clear_pointer(&reader->cell_text, g_free);
    reader->within = IN_CELL;
}

static void start_in_document(XmlParser *xml, const char *name, ContentReader *reader) {
    if (g_str_equal(name, "automatic-styles"))
        reader->within = IN_STYLES;
    else if (g_str_equal(name, "spreadsheet"))
        reader->within = IN_SPREADSHEET;
    else if (!g_str_equal(name, "document-content") && !g_str_equal(name, "body"))
        xml_skip(xml);
}

/* Tracked changes, links and drawings hold cells or tables that are not the sheet's. */
static void start_other(XmlParser *xml, const char *name, const ContentReader *reader) {
    static const char *const groups[] = {"table-columns",   "table-column-group", "table-header-columns", "table-rows",
                                         "table-row-group", "table-header-rows",  "named-expressions",    NULL};
    if (g_str_equal(name, "named-range") || g_str_equal(name, "named-expression"))
        ods_names_read(reader->names, xml);
    else if (!g_strv_contains(groups, name))
        xml_skip(xml);
}

static bool is_cell(const char *name) {
    return xml_name_is(name, "table-cell") || xml_name_is(name, "covered-table-cell");
}

static void on_start(XmlParser *xml, const char *name, void *data) {
    ContentReader *reader = data;
    if (reader->within == IN_CELL && xml_name_is(name, "annotation"))
        start_comment(xml, reader);
    else if (reader->within == IN_CELL)
        cell_value_start(&reader->value, xml, name);
    else if (reader->within == IN_COMMENT)
        cell_value_start(&reader->comment, xml, name);
    else if (reader->within == IN_ROW && is_cell(name))
        start_cell(xml, reader);
    else if (reader->within == IN_SHEET && xml_name_is(name, "table-row"))
        start_row(xml, reader);
    else if (reader->within == IN_SHEET && xml_name_is(name, "table-column"))
        runs_add_columns(&reader->runs, read_style(reader, xml, "default-cell-style-name", 0),
                         read_count(xml, "number-columns-repeated"));
    else if (reader->within == IN_SPREADSHEET && xml_name_is(name, "table"))
        start_sheet(xml, reader);
    else if (reader->within == IN_STYLES)
        ods_styles_start(reader->styles, xml, name);
    else if (reader->within == IN_DOCUMENT)
        start_in_document(xml, name, reader);
    else
        start_other(xml, name, reader);
}

static void on_end(XmlParser *xml, const char *name, void *data) {
    ContentReader *reader = data;
    if (reader->within == IN_COMMENT) {
        if (xml_name_is(name, "annotation"))
            end_comment(xml, reader);
    } else if (is_cell(name)) {
        end_cell(xml, reader, !xml_name_is(name, "table-cell"));
    } else if (xml_name_is(name, "table-row")) {
        reader->next.row = MIN(reader->next.row + reader->rows, SHEET_ROWS);
        reader->within = IN_SHEET;
    } else if (xml_name_is(name, "table")) {
        sheet_finish(reader->runs.sheet);
        reader->within = IN_SPREADSHEET;
    } else if (xml_name_is(name, "automatic-styles") || xml_name_is(name, "spreadsheet")) {
        reader->within = IN_DOCUMENT;
    }
}

bool ods_content_read(Package *package, const char *part, OdsStyles *styles, Table *table, GError **error) {
    g_autoptr(OdsNames) names = ods_names_new(table);
    ContentReader reader = {.table = table, .styles = styles, .names = names};
    runs_init(&reader.runs, table);
    bool is_parsed = xml_parse_mixed(package, part, &(XmlHandler){on_start, on_end}, &reader, error);
    g_free(reader.cell_text);
    runs_clear(&reader.runs);
    ods_names_finish(names);
    return is_parsed;
}
