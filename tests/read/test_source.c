#include "read/fixtures.h"

#include "base/version.h"
#include "support/pack.h"

#define RELATION "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

static GError *error_in_opening(const char *name, const char *bytes, size_t length, const char *encoding) {
    GError *error = NULL;
    assert_null(source_from_input(input_from_bytes(bytes, length), name, encoding, &error));
    return error;
}

#define ERROR_IN(name, literal) error_in_opening(name, literal, sizeof(literal) - 1, NULL)

static GError *error_in_reading(const char *text, Overrides overrides) {
    g_autoptr(Source) source = source_of("a.txt", text);
    g_autoptr(GString) transcript = g_string_new("");
    GError *error = NULL;
    assert_false(source_read(source, &overrides, &(Listener){transcribe_grid, transcribe_remark, transcript}, &error));
    return error;
}

static bool is_table(const char *name, const char *text) {
    g_autoptr(Source) source = source_of(name, text);
    return source_table(source) != NULL;
}

/* A workbook with PUZZLE in one cell. */
static GString *workbook_in_format(int format) {
    g_autofree char *parts = g_strdup_printf(
        "\f_rels/.rels\n<Relationships>"
        "<Relationship Id='a' Type='" RELATION "/officeDocument' Target='xl/workbook.xml'/>"
        "<Relationship Id='b' Type='" RELATION "/custom-properties' Target='docProps/custom.xml'/></Relationships>"
        "\fdocProps/custom.xml\n<Properties><property name='" FORMAT_PROPERTY "'><lpwstr>%d</lpwstr></property>"
        "</Properties>"
        "\fxl/workbook.xml\n<workbook xmlns:r='" RELATION "'><sheets><sheet name='A' r:id='a'/></sheets></workbook>"
        "\fxl/_rels/workbook.xml.rels\n<Relationships>"
        "<Relationship Id='a' Type='" RELATION "/worksheet' Target='sheet.xml'/></Relationships>"
        "\fxl/sheet.xml\n<worksheet><sheetData><row r='2'><c r='B2' t='inlineStr'><is><t>" PUZZLE "</t></is></c></row>"
        "</sheetData></worksheet>",
        format);
    FILE *file = pack_parts(parts, strlen(parts));
    rewind(file);
    GString *bytes = g_string_new("");
    for (int byte = getc(file); byte != EOF; byte = getc(file))
        g_string_append_c(bytes, (char)byte);
    fclose(file);
    return bytes;
}

static void a_workbook_is_known_by_its_content(void **state) {
    g_autoptr(GString) bytes = workbook_in_format(FORMAT_VERSION);
    g_autoptr(Source) source = source_from_input(input_from_bytes(bytes->str, bytes->len), "a.txt", NULL, NULL);
    assert_non_null(source);
    assert_non_null(source->workbook);
    assert_grids(source_table(source), NO_OVERRIDES, "puzzle A!B2\n");
}

static void a_newer_or_damaged_workbook_is_refused(void **state) {
    g_autoptr(GString) bytes = workbook_in_format(FORMAT_VERSION + 1);
    assert_failure(error_in_opening("a.xlsx", bytes->str, bytes->len, NULL), FAIL_NEWER_FORMAT, NULL, "a newer");
    assert_failure(error_in_opening("a.xlsx", bytes->str, bytes->len / 2, NULL), FAIL_DAMAGED, NULL, "damaged");
}

static void cells_are_told_from_text(void **state) {
    assert_true(is_table("a.CSV", "a,b\n"));
    assert_false(is_table("a.txt", "a,b\n"));
    assert_true(is_table("-", "1\t\t\t4\n\t4\t\t\n\t\t4\t\n4\t\t\t1\n"));
    assert_false(is_table("-", "[1,0,0,4],\n[0,4,0,0],\n[0,0,4,0],\n[4,0,0,1]\n"));
    assert_false(is_table("-", "1,2,3," PUZZLE "\n1,2,3,4\n1,2,3,4\n1,2,3,4\n"));
    assert_false(is_table("a.csv", "doppelblock:4:3,0,1,2:3,0,1,2\n"));
}

static void csv_is_searched_as_a_sheet(void **state) {
    g_autofree char *rows = rows_of(PUZZLE, 9, ";");
    g_autofree char *text = g_strconcat("\xef\xbb\xbfMonday\n\n", rows, NULL);
    assert_read("a.csv", text, NO_OVERRIDES, "puzzle A3:I11\n" PUZZLE "\n");
}

static void what_cannot_be_opened_has_its_code(void **state) {
    assert_failure(ERROR_IN("a.txt", ""), FAIL_CONTENT, NULL, "it is empty");
    assert_failure(ERROR_IN("a.xlsx", PUZZLE), FAIL_FILE_TYPE, NULL, "it is not a workbook");
    assert_failure(ERROR_IN("a.xls", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), FAIL_FILE_TYPE, NULL, ".xlsx");
    assert_failure(ERROR_IN("a.txt", "caf\xe9 noir\n"), FAIL_ENCODING, "encoding", "UTF-8");
    assert_failure(error_in_opening("a.txt", "a", 1, "no such"), FAIL_USAGE, "encoding", "no such");
}

static void a_path_is_looked_up_in_the_storage(void **state) {
    g_auto(Storage) storage = {0};
    storage_provide_bytes(&storage, "latin.txt", "caf\xe9\n", 5);
    g_autoptr(Source) source = source_open(&storage, "latin.txt", "windows-1252", NULL);
    assert_non_null(source);
    assert_string_equal(source->text.text->str, "café\n");

    GError *error = NULL;
    assert_null(source_open(&storage, ".", NULL, &error));
    assert_failure(g_steal_pointer(&error), FAIL_FILE_TYPE, NULL, "it is a folder");
    assert_null(source_open(&storage, "no such file", NULL, &error));
    assert_failure(error, FAIL_CANNOT_READ, NULL, "cannot be opened");
}

static void text_has_no_cells_to_name(void **state) {
    assert_failure(error_in_reading(PUZZLE, (Overrides){.sheet = "A"}), FAIL_USAGE, "sheet", "plain text");
    assert_failure(error_in_reading(PUZZLE, (Overrides){.range = "A1"}), FAIL_USAGE, "range", "plain text");
    assert_failure(error_in_reading(PUZZLE, (Overrides){.entry = "A1"}), FAIL_USAGE, "entry", "plain text");
}

static void a_line_has_a_limit(void **state) {
    g_autofree char *line = g_strnfill(3 << 20, 'z');
    assert_failure(error_in_reading(line, NO_OVERRIDES), FAIL_LIMIT, NULL, "line 1 is longer");
}

static bool count_and_stop(const LocatedGrid *located, void *count) {
    ++*(int *)count;
    return false;
}

static void a_listener_can_stop_the_reading(void **state) {
    for (int is_csv = 0; is_csv <= 1; is_csv++) {
        g_autoptr(Source) source = source_of(is_csv ? "a.csv" : "a.txt", PUZZLE ",a\n" OTHER_PUZZLE ",b\n");
        int count = 0;
        assert_true(source_read(source, &NO_OVERRIDES, &(Listener){count_and_stop, NULL, &count}, NULL));
        assert_int_equal(count, 1);
        if (is_csv)
            assert_true(source_share(source, count) == 0.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_workbook_is_known_by_its_content), cmocka_unit_test(a_newer_or_damaged_workbook_is_refused),
        cmocka_unit_test(cells_are_told_from_text),           cmocka_unit_test(csv_is_searched_as_a_sheet),
        cmocka_unit_test(what_cannot_be_opened_has_its_code), cmocka_unit_test(a_path_is_looked_up_in_the_storage),
        cmocka_unit_test(text_has_no_cells_to_name),          cmocka_unit_test(a_line_has_a_limit),
        cmocka_unit_test(a_listener_can_stop_the_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
