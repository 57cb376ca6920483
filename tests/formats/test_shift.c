#include "support/unit.h"

#include "formats/xlsx/shift.h"

#include <glib.h>

static void assert_shifts(const char *formula, int rows, int columns, const char *wanted) {
    g_autoptr(FormulaShifter) shifter = formula_shifter_new();
    g_autofree char *shifted = formula_shift(shifter, formula, rows, columns);
    assert_string_equal(shifted, wanted);
}

static void relative_references_move(void **state) {
    assert_shifts("A1+$A1+A$1+$A$1", 2, 1, "B3+$A3+B$1+$A$1");
    assert_shifts("SUM(Y9:Z10,A:$C,3:$4)", 1, 1, "SUM(Z10:AA11,B:$C,4:$4)");
    assert_shifts("Data!C3&'Q1 A1'!C3", -2, -2, "Data!A1&'Q1 A1'!A1");
    assert_shifts("A1", -1, -1, "XFD1048576");
}

static void look_alikes_stay(void **state) {
    static const char *const formulas[] = {"\"A1 \"\"B2\"\"\"", "LOG10(1E5)",    "Table1[[#This Row],[A1]]",
                                           "RATE_A1+A1.B+ÄA1",  "ZZZ1+A9999999", "1.5E+10"};
    for (size_t i = 0; i < G_N_ELEMENTS(formulas); i++)
        assert_shifts(formulas[i], 1, 1, formulas[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(relative_references_move), cmocka_unit_test(look_alikes_stay)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
