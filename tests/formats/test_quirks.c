/* Workbooks as other programs write them, against what LibreOffice reads in each. */
#include "support/unit.h"

#include "formats/xlsx/workbook.h"

#include <jansson.h>
#include <string.h>

static int count_values(const Sheet *sheet) {
    int count = 0;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
        count += cell->type != CELL_EMPTY && (cell->type != CELL_TEXT || *cell->text);
    return count;
}

static char *comparable(const char *text, double number) {
    if (!text)
        return g_strdup_printf("number %.15g", number);
    GString *plain = g_string_new(text);
    g_string_replace(plain, "\r", "", 0);
    return g_string_free(plain, FALSE);
}

static void compare_cell(const char *file, const Sheet *sheet, const char *name, const json_t *value) {
    if (json_is_string(value) &&
        g_regex_match_simple("^(\\d{4}-\\d\\d-\\d\\d )?\\d\\d:\\d\\d:\\d\\d", json_string_value(value), 0, 0))
        return;
    Address address;
    assert_true(address_parse(name, &address));
    const Cell *cell = sheet_cell(sheet, address);
    g_autofree char *wanted = comparable(json_string_value(value), json_number_value(value));
    g_autofree char *read = NULL;
    if (cell)
        read = comparable(cell->type == CELL_NUMBER ? NULL : cell->text, cell->number);
    if (g_strcmp0(read, wanted) != 0)
        fail_msg("%s: %s!%s is \"%s\", not \"%s\"", file, sheet->name, name, read ? read : "", wanted);
}

/* D2 of this file has both a value and an inline string, and LibreOffice counts one cell fewer than the file holds. */
static int cells_lost(const char *file) {
    return g_str_equal(file, "q01-inline-strings.xlsx");
}

static void compare_sheets(const char *file, const Table *table, const json_t *sheets) {
    /* LibreOffice cannot open some at all. */
    if (json_is_null(sheets))
        return;
    assert_int_equal(table->sheets->len, json_array_size(sheets));
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        const json_t *wanted = json_array_get(sheets, i);
        assert_string_equal(sheet->name, json_string_value(json_object_get(wanted, "sheet")));
        if (count_values(sheet) != json_integer_value(json_object_get(wanted, "cells")) + cells_lost(file))
            fail_msg("%s: %s has %d cells", file, sheet->name, count_values(sheet));
        json_t *cells = json_object_get(wanted, "first_last");
        for (void *at = json_object_iter(cells); at; at = json_object_iter_next(cells, at))
            compare_cell(file, sheet, json_object_iter_key(at), json_object_iter_value(at));
    }
}

static void compare_file(const char *folder, const json_t *record) {
    const char *name = json_string_value(json_object_get(record, "file"));
    const char *refusal = json_string_value(json_object_get(record, "refused"));
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(Input) input = input_from_path(path, NULL);
    assert_non_null(input);
    g_autoptr(GError) error = NULL;
    Workbook *workbook = workbook_read(input, &error);
    if (workbook && !refusal)
        compare_sheets(name, workbook->table, json_object_get(record, "libreoffice_reads"));
    else if (workbook || !refusal || !strstr(error->message, refusal))
        fail_msg("%s: %s", name, workbook ? "is not refused" : error->message);
    workbook_release(workbook);
}

static void every_quirk_reads_as_in_libreoffice(void **state) {
    g_autofree char *list = shared_path("quirks/expected.jsonl");
    g_autofree char *folder = g_path_get_dirname(list);
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(list, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", 0);
    assert_non_null(lines[0]);
    for (char **line = lines; *line; line++) {
        json_t *record = json_loads(*line, 0, NULL);
        assert_non_null(record);
        compare_file(folder, record);
        json_decref(record);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_quirk_reads_as_in_libreoffice)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
