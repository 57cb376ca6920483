#include "formats/ods/cell_value.h"

#include "base/version.h"

#include <string.h>

enum { MOST_CELL_BYTES = MAX_CELL_CHARACTERS * 4 }; /* in UTF-8 */

static void read_formula(CellValue *value, const char *formula) {
    /* It begins with the name of its language: "of:=". */
    const char *sign = strchr(formula, '=');
    value->has_formula = true;
    value->is_own = strstr(formula, OWN_FORMULA_MARK) != NULL;
    value->cell.is_formula = !formula_is_constant(sign ? sign + 1 : formula);
}

static CellType type_named(const char *name) {
    static const char *const of_numbers[] = {"float", "percentage", "currency", NULL};
    static const char *const of_others[] = {"boolean", "date", "time", "error", NULL};
    if (!name || g_str_equal(name, "void"))
        return CELL_EMPTY;
    if (g_strv_contains(of_numbers, name))
        return CELL_NUMBER;
    return g_strv_contains(of_others, name) ? CELL_OTHER : CELL_TEXT;
}

/* "PT10H30M00S" becomes "10:30:00". */
static void read_stated_time(CellValue *value, const char *duration) {
    if (g_str_has_prefix(duration, "PT") && g_str_is_ascii(duration)) {
        g_strlcpy(value->stated, duration + strlen("PT"), sizeof value->stated);
        g_strdelimit(value->stated, "HM", ':');
        value->stated[strcspn(value->stated, "S")] = '\0';
    }
}

static void read_stated_value(CellValue *value, XmlParser *xml) {
    const char *duration = xml_attribute(xml, "time-value");
    if (duration)
        read_stated_time(value, duration);
    const char *stated = xml_attribute(xml, "date-value");
    if (!stated)
        stated = xml_attribute(xml, "boolean-value");
    if (stated && g_str_is_ascii(stated))
        g_strlcpy(value->stated, stated, sizeof value->stated);
}

void cell_value_begin(CellValue *value, XmlParser *xml) {
    *value = (CellValue){0};
    g_string_truncate(xml_text(xml), 0);
    const char *formula = xml_attribute(xml, "formula");
    if (formula)
        read_formula(value, formula);
    CellType type = type_named(xml_attribute(xml, "value-type"));
    const char *stated = xml_attribute(xml, type == CELL_NUMBER ? "value" : "string-value");
    /* What claims to be a number and is none stays as the text that it shows. */
    if (type == CELL_NUMBER && !(stated && cell_parse_number(stated, &value->cell.number))) {
        type = CELL_EMPTY;
    } else if (type == CELL_TEXT && stated && *stated) {
        g_string_append(xml_text(xml), stated);
        value->has_stated_text = true;
    }
    if (type == CELL_OTHER)
        read_stated_value(value, xml);
    value->cell.type = type;
}

static void add_white_space(XmlParser *xml, char character, int count) {
    GString *text = xml_text(xml);
    if (count > MAX_CELL_CHARACTERS || text->len > MOST_CELL_BYTES) {
        xml_fail_for_length(xml);
        return;
    }
    for (int i = 0; i < count; i++)
        g_string_append_c(text, character);
}

void cell_value_start(CellValue *value, XmlParser *xml, const char *name) {
    static const char *const within_paragraph[] = {"span", "a",          "ruby",  "ruby-base", "date",
                                                   "time", "sheet-name", "title", NULL};
    bool is_paragraph = xml_name_is(name, "p") || xml_name_is(name, "h");
    if (is_paragraph && !value->has_stated_text) {
        add_white_space(xml, '\n', value->paragraphs++ > 0);
        xml_collect(xml);
    } else if (xml_name_is(name, "s")) {
        add_white_space(xml, ' ', xml_number(xml, "c", 1));
    } else if (xml_name_is(name, "tab") || xml_name_is(name, "line-break")) {
        add_white_space(xml, xml_name_is(name, "tab") ? '\t' : '\n', 1);
    } else if (!g_strv_contains(within_paragraph, name)) {
        /* Drawings with texts of their own stand inside cells, and authors inside comments. */
        xml_skip(xml);
    }
}

/* An error is stored as 0 or as a text, and is known by what it shows: "#N/A", "Err:502". */
static bool shows_error(const char *text) {
    return (text[0] == '#' && g_ascii_isupper(text[1])) || g_str_has_prefix(text, "Err:");
}

static CellType final_type(const CellValue *value, const char *text) {
    CellType stated = value->cell.type;
    if (value->is_own)
        return CELL_OWN;
    if (value->has_formula && shows_error(text))
        return CELL_OTHER;
    if (stated != CELL_EMPTY)
        return stated;
    /* LibreOffice gives no type to a formula whose result is an empty text, but does give it a paragraph. */
    if (value->has_formula)
        return value->paragraphs ? CELL_TEXT : CELL_UNCALCULATED;
    return *text ? CELL_TEXT : CELL_EMPTY;
}

Cell cell_value_finish(const CellValue *value, XmlParser *xml, Table *table, size_t *text_bytes) {
    Cell cell = value->cell;
    cell.type = final_type(value, xml_text(xml)->str);
    *text_bytes = xml_text(xml)->len;
    if (cell.type == CELL_TEXT || cell.type == CELL_OTHER)
        cell.text = xml_take_cell_text(xml, table->strings);
    if (*value->stated && cell.type == CELL_OTHER && *cell.text)
        g_hash_table_insert(table->stated, (char *)cell.text,
                            g_string_chunk_insert_const(table->strings, value->stated));
    return cell;
}
