#include "formats/xlsx/cells.h"

#include "base/version.h"
#include "formats/xlsx/strings.h"

#include <stdlib.h>
#include <string.h>

/* What the text of a cell's value stands for. */
typedef enum { VALUE_NUMBER, VALUE_SHARED_STRING, VALUE_TEXT, VALUE_OTHER } ValueEncoding;

typedef struct {
    WorksheetContext *context;
    Sheet *sheet;

    /* The current cell. Rows and cells that have no `r` follow the one before. */
    Address at;
    int style;
    ValueEncoding encoding;
    bool has_value, has_formula;
    bool is_constant; /* a formula such as =0 */
    bool is_own;      /* a formula that an earlier run added */
} WorksheetReader;

static ValueEncoding value_encoding(const char *type) {
    if (!type || g_str_equal(type, "n"))
        return VALUE_NUMBER;
    if (g_str_equal(type, "s"))
        return VALUE_SHARED_STRING;
    return g_str_equal(type, "str") || g_str_equal(type, "inlineStr") ? VALUE_TEXT : VALUE_OTHER;
}

static void start_cell(XmlParser *xml, WorksheetReader *reader) {
    const char *reference = xml_attribute(xml, "r");
    reader->at.column++;
    bool is_on_sheet = reference ? address_parse(reference, &reader->at) : address_is_on_sheet(reader->at);
    if (!is_on_sheet)
        package_fail(xml_error(xml),
                     /* TRANSLATORS: %s is a file within the workbook, such as xl/styles.xml. */
                     "the workbook is damaged: %s has a cell outside the sheet.", reader->sheet->part);
    reader->style = xml_number(xml, "s", 0);
    reader->encoding = value_encoding(xml_attribute(xml, "t"));
    reader->has_value = reader->has_formula = reader->is_constant = reader->is_own = false;
    g_string_truncate(xml_text(xml), 0);
}

static void start_row(XmlParser *xml, WorksheetReader *reader) {
    int next_row = MIN(reader->at.row, SHEET_ROWS) + 1;
    int row = xml_number(xml, "r", next_row + 1) - 1;
    reader->at = (Address){row, -1};
    LineStyle style = {.first = row, .last = row, .style = xml_number(xml, "s", 0)};
    if (style.style && xml_flag(xml, "customFormat", false))
        g_array_append_val(reader->sheet->row_styles, style);
    if (xml_flag(xml, "hidden", false))
        g_array_append_vals(reader->sheet->hidden_rows, &(LineStyle){.first = row, .last = row}, 1);
}

static void start_columns(XmlParser *xml, Sheet *sheet) {
    LineStyle style = {
        .first = xml_number(xml, "min", 1) - 1,
        .last = xml_number(xml, "max", 1) - 1,
        .style = xml_number(xml, "style", 0),
    };
    if (style.style)
        g_array_append_val(sheet->column_styles, style);
}

static void start_merge(XmlParser *xml, Sheet *sheet) {
    const char *reference = xml_attribute(xml, "ref");
    Range range;
    if (reference && range_parse(reference, &range))
        g_array_append_val(sheet->merges, range);
}

static void start_rare_element(XmlParser *xml, const char *name, Sheet *sheet) {
    if (g_str_equal(name, "col")) {
        start_columns(xml, sheet);
    } else if (g_str_equal(name, "mergeCell")) {
        start_merge(xml, sheet);
    } else if (g_str_equal(name, "sheetView")) {
        sheet->is_right_to_left |= xml_flag(xml, "rightToLeft", false);
    } else if (g_str_equal(name, "formula")) {
        /* A rule's formula may show that an earlier run added the rule. */
        g_string_truncate(xml_text(xml), 0);
        xml_collect(xml);
    } else {
        strings_start(xml, name);
    }
}

static void on_start(XmlParser *xml, const char *name, void *data) {
    WorksheetReader *reader = data;
    if (xml_name_is(name, "c")) {
        start_cell(xml, reader);
    } else if (xml_name_is(name, "v")) {
        reader->has_value = true;
        xml_collect(xml);
    } else if (xml_name_is(name, "f")) {
        reader->has_formula = true;
        xml_collect(xml);
    } else if (xml_name_is(name, "is")) {
        reader->has_value = true;
        reader->encoding = VALUE_TEXT;
        g_string_truncate(xml_text(xml), 0);
    } else if (xml_name_is(name, "row")) {
        start_row(xml, reader);
    } else {
        start_rare_element(xml, name, reader->sheet);
    }
}

static const char *shared_string(XmlParser *xml, const WorksheetReader *reader) {
    const GPtrArray *strings = reader->context->shared_strings;
    const char *text = xml_text(xml)->str;
    char *end = NULL;
    unsigned long index = strtoul(text, &end, 10);
    if (end != text && index < strings->len)
        return strings->pdata[index];
    package_fail(xml_error(xml),
                 /* TRANSLATORS: %s is a file within the workbook, such as xl/styles.xml. */
                 "the workbook is damaged: %s names a shared string that is missing.", reader->sheet->part);
    return "";
}

/* What claims to be a number and is none stays as text. */
static void read_value(XmlParser *xml, const WorksheetReader *reader, Cell *cell) {
    if (reader->encoding == VALUE_NUMBER && cell_parse_number(xml_text(xml)->str, &cell->number)) {
        cell->type = CELL_NUMBER;
    } else if (reader->encoding == VALUE_SHARED_STRING) {
        cell->type = CELL_TEXT;
        cell->text = shared_string(xml, reader);
    } else {
        cell->type = reader->encoding == VALUE_OTHER ? CELL_OTHER : CELL_TEXT;
        cell->text = strings_take(xml, reader->context->table);
    }
}

static void note_formula_result(WorksheetContext *context, const Cell *cell) {
    if (cell->type == CELL_NUMBER && cell->number == 0)
        context->has_zero_result = true;
    else
        context->has_other_result = true;
}

static bool sheet_has_line_styles(const Sheet *sheet) {
    return sheet->row_styles->len || sheet->column_styles->len;
}

static void end_cell(XmlParser *xml, const WorksheetReader *reader) {
    /* Only text can be empty: for any other type, an empty value is no value. */
    bool has_value = reader->has_value && (reader->encoding == VALUE_TEXT || xml_text(xml)->len);
    bool is_plain_and_empty = !has_value && !reader->has_formula && !reader->style;
    /* A plain, empty cell matters only where it hides the style of its row or column. */
    if (is_plain_and_empty && !sheet_has_line_styles(reader->sheet))
        return;
    Cell *cell = sheet_add(reader->sheet, reader->at);
    cell->style = (unsigned)reader->style & (MAX_STYLES - 1);
    cell->is_formula = reader->has_formula && !reader->is_constant;
    if (reader->is_own) {
        cell->type = CELL_OWN;
    } else if (has_value) {
        read_value(xml, reader, cell);
        if (cell->is_formula)
            note_formula_result(reader->context, cell);
    } else if (reader->has_formula) {
        cell->type = CELL_UNCALCULATED;
    }
}

static void end_formula(XmlParser *xml, WorksheetReader *reader) {
    GString *formula = xml_text(xml);
    reader->is_own = strstr(formula->str, OWN_FORMULA_MARK) != NULL;
    reader->sheet->has_own_additions |= reader->is_own;
    reader->is_constant = formula_is_constant(formula->str);
    g_string_truncate(formula, 0);
}

static void on_end(XmlParser *xml, const char *name, void *data) {
    if (xml_name_is(name, "c"))
        end_cell(xml, data);
    else if (xml_name_is(name, "f") || xml_name_is(name, "formula"))
        end_formula(xml, data);
}

bool cells_read(Package *package, WorksheetContext *context, Sheet *sheet, GError **error) {
    WorksheetReader reader = {.context = context, .sheet = sheet, .at = {-1, -1}};
    bool is_parsed = xml_parse(package, sheet->part, &(XmlHandler){on_start, on_end}, &reader, error);
    sheet_finish(sheet);
    return is_parsed;
}
