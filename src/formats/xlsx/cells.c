#include "formats/xlsx/cells.h"

#include "base/version.h"
#include "formats/xlsx/strings.h"

#include <math.h>
#include <string.h>

typedef enum { STORED_NUMBER, STORED_SHARED, STORED_TEXT, STORED_OTHER } Stored;

typedef struct {
    CellSource *source;
    Sheet *sheet;
    Address at; /* rows and cells that have no `r` follow the one before */
    int style;
    Stored stored;
    bool has_value, has_formula;
    bool is_constant; /* a formula such as =0 */
    bool is_own;
} Reading;

static Stored stored_type(const char *type) {
    if (!type || g_str_equal(type, "n"))
        return STORED_NUMBER;
    if (g_str_equal(type, "s"))
        return STORED_SHARED;
    return g_str_equal(type, "str") || g_str_equal(type, "inlineStr") ? STORED_TEXT : STORED_OTHER;
}

static void start_cell(Xml *xml, Reading *reading) {
    const char *reference = xml_attribute(xml, "r");
    reading->at.column++;
    if (reference ? !address_parse(reference, &reading->at) : !range_is_on_sheet(range_at(reading->at, 1, 1)))
        package_fail(reading->sheet->part, "has a cell outside the sheet", xml_stop(xml));
    reading->style = xml_number(xml, "s", 0);
    reading->stored = stored_type(xml_attribute(xml, "t"));
    reading->has_value = reading->has_formula = reading->is_constant = reading->is_own = false;
    g_string_truncate(xml_text(xml), 0);
}

static void start_row(Xml *xml, Reading *reading) {
    reading->at = (Address){xml_number(xml, "r", MIN(reading->at.row, SHEET_ROWS) + 2) - 1, -1};
    LineStyle style = {reading->at.row, reading->at.row, xml_number(xml, "s", 0)};
    if (style.style && xml_flag(xml, "customFormat", false))
        g_array_append_val(reading->sheet->row_styles, style);
}

static void start_other(Xml *xml, const char *name, Sheet *sheet) {
    if (g_str_equal(name, "col")) {
        LineStyle style = {xml_number(xml, "min", 1) - 1, xml_number(xml, "max", 1) - 1, xml_number(xml, "style", 0)};
        if (style.style)
            g_array_append_val(sheet->column_styles, style);
    } else if (g_str_equal(name, "mergeCell")) {
        const char *reference = xml_attribute(xml, "ref");
        Range range;
        if (reference && range_parse(reference, &range))
            g_array_append_val(sheet->merges, range);
    } else if (g_str_equal(name, "formula")) {
        g_string_truncate(xml_text(xml), 0);
        xml_collect(xml);
    } else {
        strings_start(xml, name);
    }
}

static void on_start(Xml *xml, const char *name, void *data) {
    Reading *reading = data;
    if (xml_name_is(name, "c")) {
        start_cell(xml, reading);
    } else if (xml_name_is(name, "v")) {
        reading->has_value = true;
        xml_collect(xml);
    } else if (xml_name_is(name, "f")) {
        reading->has_formula = true;
        xml_collect(xml);
    } else if (xml_name_is(name, "is")) {
        reading->has_value = true;
        reading->stored = STORED_TEXT;
        g_string_truncate(xml_text(xml), 0);
    } else if (xml_name_is(name, "row")) {
        start_row(xml, reading);
    } else {
        start_other(xml, name, reading->sheet);
    }
}

static void read_value(Xml *xml, const Reading *reading, Cell *cell) {
    const char *text = xml_text(xml)->str;
    char *end = NULL;
    if (reading->stored == STORED_NUMBER) {
        bool is_digit = g_ascii_isdigit(text[0]) && !text[1];
        cell->number = is_digit ? text[0] - '0' : g_ascii_strtod(text, &end);
        cell->type = CELL_NUMBER;
        if (is_digit || (end != text && isfinite(cell->number) && !end[strspn(end, " \t\r\n")]))
            return;
    }
    cell->type = reading->stored == STORED_OTHER ? CELL_OTHER : CELL_TEXT;
    if (reading->stored != STORED_SHARED) {
        cell->text = strings_take(xml, reading->source->table);
        return;
    }
    unsigned long index = strtoul(text, &end, 10);
    cell->text = index < reading->source->strings->len ? reading->source->strings->pdata[index] : "";
    if (index >= reading->source->strings->len || end == text)
        package_fail(reading->sheet->part, "names a shared string that is missing", xml_stop(xml));
}

static bool sheet_has_line_styles(const Sheet *sheet) {
    return sheet->row_styles->len || sheet->column_styles->len;
}

static void end_cell(Xml *xml, const Reading *reading) {
    /* Only text can be empty: for any other type, an empty value is no value. */
    bool has_value = reading->has_value && (reading->stored == STORED_TEXT || xml_text(xml)->len);
    /* A plain, empty cell matters only where it hides the style of its row or column. */
    if (!has_value && !reading->has_formula && !reading->style && !sheet_has_line_styles(reading->sheet))
        return;
    Cell *cell = sheet_add(reading->sheet, reading->at);
    cell->style = (unsigned)reading->style & (MAX_STYLES - 1);
    cell->is_formula = reading->has_formula && !reading->is_constant;
    if (reading->is_own)
        cell->type = CELL_OWN;
    else if (has_value)
        read_value(xml, reading, cell);
    else if (reading->has_formula)
        cell->type = CELL_UNCALCULATED;
    if (cell->is_formula && has_value && !reading->is_own)
        *(cell->type == CELL_NUMBER && cell->number == 0 ? &reading->source->has_zero_result
                                                         : &reading->source->has_other_result) = true;
}

static void on_end(Xml *xml, const char *name, void *data) {
    Reading *reading = data;
    if (xml_name_is(name, "c")) {
        end_cell(xml, reading);
    } else if (xml_name_is(name, "f") || xml_name_is(name, "formula")) {
        GString *formula = xml_text(xml);
        reading->is_own = strstr(formula->str, OWN_FORMULA_MARK) != NULL;
        reading->sheet->has_own_additions |= reading->is_own;
        reading->is_constant = formula->len && strspn(formula->str, "0123456789\" ") == formula->len;
        g_string_truncate(formula, 0);
    }
}

bool cells_read(Package *package, CellSource *source, Sheet *sheet, GError **error) {
    Reading reading = {.source = source, .sheet = sheet, .at = {-1, -1}};
    bool parsed = xml_parse(package, sheet->part, &(XmlHandler){on_start, on_end}, &reading, error);
    sheet_finish(sheet);
    return parsed;
}
