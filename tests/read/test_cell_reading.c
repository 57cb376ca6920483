#include "support/unit.h"

#include "read/locate/cell_reading.h"

static CellReading of_text(const char *text, int size) {
    return cell_reading_of(&(Cell){.type = CELL_TEXT, .text = text}, size);
}

static CellReading of_number(double number, int size) {
    return cell_reading_of(&(Cell){.type = CELL_NUMBER, .number = number}, size);
}

static void a_value_has_many_spellings(void **state) {
    static const char *const fives[] = {"5", " 5\u00a0", "05", "5.0", "5,00", "5.000e+00", "５", "٥"};
    for (size_t i = 0; i < G_N_ELEMENTS(fives); i++)
        assert_int_equal(of_text(fives[i], 9).value, 5);
    assert_int_equal(of_number(4.9999999999, 9).value, 5);
}

static void a_blank_has_many_spellings(void **state) {
    static const char *const blanks[] = {"", " ", "0", ".", "-", "*", "_", "—", "·"};
    for (size_t i = 0; i < G_N_ELEMENTS(blanks); i++)
        assert_int_equal(of_text(blanks[i], 9).type, READ_AS_BLANK);
    assert_true(of_number(-1e-12, 9).is_zero);
    assert_int_equal(cell_reading_of(NULL, 9).type, READ_AS_EMPTY);
}

static void the_size_decides_between_a_value_and_pencil_marks(void **state) {
    assert_int_equal(of_number(12, 16).value, 12);
    assert_int_equal(of_number(12, 9).type, READ_AS_NOTES);
    assert_int_equal(of_text("c", 12).value, 12);
    assert_int_equal(of_text("c", 9).type, READ_AS_UNREADABLE);
    assert_int_equal(of_text("10 11", 16).type, READ_AS_NOTES);
    assert_true(of_text("2,7", 9).is_ordered);
    assert_false(of_text("7 2", 9).is_ordered);
}

static void the_rest_is_unreadable(void **state) {
    static const char *const texts[] = {"55", "5.", "5.5", "5e+x", "five", "五"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_int_equal(of_text(texts[i], 9).type, READ_AS_UNREADABLE);
    static const double numbers[] = {-1, 4.5, 10, 999999999.9999999, 1e300};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        assert_int_equal(of_number(numbers[i], 9).type, READ_AS_UNREADABLE);
    assert_int_equal(cell_reading_of(&(Cell){.type = CELL_UNCALCULATED}, 9).type, READ_AS_UNCALCULATED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_has_many_spellings),
        cmocka_unit_test(a_blank_has_many_spellings),
        cmocka_unit_test(the_size_decides_between_a_value_and_pencil_marks),
        cmocka_unit_test(the_rest_is_unreadable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
