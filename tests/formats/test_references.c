#include "support/unit.h"

#include "formats/xlsx/survey/references.h"

/* `wanted` lists the references, with a function's name followed by a bracket. */
static void assert_moved(const char *formula, Range moves, const char *wanted) {
    g_autoptr(GArray) references = g_array_new(FALSE, FALSE, sizeof(Reference));
    references_scan(formula, references);
    g_autoptr(GString) found = g_string_new("");
    for (guint i = 0; i < references->len; i++) {
        const Reference *reference = &g_array_index(references, Reference, i);
        if (i)
            g_string_append(found, reference->ends_range ? " to " : " ");
        if (reference->sheets.length)
            g_string_append_printf(found, "%.*s!", (int)reference->sheets.length, reference->sheets.start);
        if (reference->name.length)
            g_string_append_printf(found, "%.*s%s", (int)reference->name.length, reference->name.start,
                                   reference->is_called ? "(" : "");
        else
            g_string_append(found, range_name(reference_range(reference, moves)).text);
    }
    assert_string_equal(found->str, wanted);
}

static void assert_refers(const char *formula, const char *wanted) {
    assert_moved(formula, (Range){0}, wanted);
}

static void every_form_of_a_range_is_found(void **state) {
    assert_refers("SUM($B$2:j10)*A1", "SUM( B2:J10 A1");
    assert_refers("B:$C,$3:4", "B1:C1048576 A3:XFD4");
    assert_refers("J10:B2", "B2:J10");
    assert_refers("Data!A1+'Tom''s A1'!B2+Jan:Dec!C3+Größe!D4", "Data!A1 'Tom''s A1'!B2 Jan:Dec!C3 Größe!D4");
    assert_refers("Data!A1:Data!B2", "Data!A1 to Data!B2");
    assert_refers("A1:INDEX(A:A,5)", "A1 to INDEX( A1:A1048576");
    assert_refers("INDIRECT(\"Data!B2:C3\")", "INDIRECT( Data!B2:C3");
}

static void names_and_tables_are_found(void **state) {
    assert_refers("Rate*Data!Local+ZZZ1+A1.B", "Rate Data!Local ZZZ1 A1.B");
    assert_refers("SUM(Marks[[#This Row],[A1']]])+B2", "SUM( Marks B2");
}

static void look_alikes_are_passed_over(void **state) {
    assert_refers("\"A1 \"\"B2\"\"\"&1.5E+10&LOG10(1E5)", "LOG10(");
    assert_refers("[1]Data!A1+[2]!Rate+Data!#REF!", "");
    assert_refers("INDIRECT(\"A\"&B1)", "INDIRECT( A B1");
    assert_refers("'never closed", "");
    assert_refers("[never closed'", "");
}

static void a_moved_formula_covers_all_its_places(void **state) {
    assert_moved("A1,$A1,A$1,$A$1", (Range){2, 1, 3, 1}, "B3:B4 A3:A4 B1 A1");
    assert_moved("A1048576", (Range){5, 0, 5, 0}, "A5");
    assert_moved("B2", (Range){0, 0, SHEET_ROWS - 1, 0}, "B1:B1048576");
    assert_moved("INDIRECT(\"B2\")", (Range){1, 1, 1, 1}, "INDIRECT( B2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_a_range_is_found),
        cmocka_unit_test(names_and_tables_are_found),
        cmocka_unit_test(look_alikes_are_passed_over),
        cmocka_unit_test(a_moved_formula_covers_all_its_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
