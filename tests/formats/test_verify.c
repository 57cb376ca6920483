#include "support/unit.h"

#include "formats/xlsx/verify.h"
#include "support/pack.h"

#include <glib.h>
#include <string.h>

#define NAME "\fsheet.xml\n"
#define ENDING "</sheetData><pageMargins top=\"1\"/></worksheet>"

static bool is_whole(const char *parts) {
    FILE *file = pack_parts(parts, strlen(parts));
    bool whole = verify_workbook(&(AtomicFile){.path = "book.xlsx", .stream = file}, NULL);
    fclose(file);
    return whole;
}

static char *sheet_of(int rows) {
    GString *text = g_string_new(NAME "<?xml version=\"1.0\"?>\n");
    g_string_append_printf(text, "<worksheet><dimension ref=\"A1:B%d\"/><sheetData>", rows);
    for (int row = 1; row <= rows; row++)
        g_string_append_printf(text, "<row r=\"%d\"><c s=\"1\"/><c><v>1/2</v></c></row>", row);
    return g_string_free(g_string_append(text, ENDING), FALSE);
}

static void whole_parts_pass(void **state) {
    g_autofree char *sheet = sheet_of(20000);
    assert_true(is_whole(sheet));
    assert_true(is_whole(NAME "<worksheet><dimension ref=\"A1\"/><sheetData/></worksheet>"));
}

static void a_part_that_ends_early_fails(void **state) {
    g_autofree char *sheet = sheet_of(2);
    for (size_t length = strlen(sheet) - 1; length >= strlen(NAME); length--) {
        sheet[length] = '\0';
        assert_false(is_whole(sheet));
    }
}

/* Rows wait in a temporary file of their own, so they can be cut short inside a part that ends well. */
static void rows_that_end_early_fail(void **state) {
    g_autofree char *sheet = sheet_of(3);
    for (const char *cut = strstr(sheet, "<row"); strlen(cut) > strlen(ENDING); cut++) {
        g_autofree char *parts = g_strdup_printf("%.*s" ENDING, (int)(cut - sheet), sheet);
        if (is_whole(parts))
            fail_msg("this passes: %s", parts);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_parts_pass),
        cmocka_unit_test(a_part_that_ends_early_fails),
        cmocka_unit_test(rows_that_end_early_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
