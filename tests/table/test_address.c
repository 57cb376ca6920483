#include "support/unit.h"

#include "table/address.h"

#include <glib.h>

static void every_column_name_reads_back(void **state) {
    for (int column = 0; column < SHEET_COLUMNS; column++) {
        Address read;
        assert_true(address_parse(address_name((Address){column * 64, column}).text, &read));
        assert_int_equal(read.row, column * 64);
        assert_int_equal(read.column, column);
    }
    assert_string_equal(column_name(26).text, "AA");
    assert_string_equal(column_name(701).text, "ZZ");
    assert_string_equal(column_name(702).text, "AAA");
}

static void references_are_anchored(void **state) {
    assert_string_equal(address_reference((Address){1, 2}, FIXED_ROW).text, "C$2");
    assert_string_equal(address_reference((Address){1, 2}, FIXED_COLUMN).text, "$C2");
    assert_string_equal(range_name((Range){1, 1, 1, 1}).text, "B2");
    assert_string_equal(range_reference(range_at((Address){SHEET_ROWS - 2, SHEET_COLUMNS - 2}, 2, 2), FIXED).text,
                        "$XFC$1048575:$XFD$1048576");
}

static void ranges_are_read_from_any_corner(void **state) {
    static const char *const spellings[] = {"B2:J10", "$b$2:j$10", "J10:B2", "B10:J2"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        Range range;
        assert_true(range_parse(spellings[i], &range));
        assert_true(range_equal(range, (Range){1, 1, 9, 9}));
    }
}

static void what_is_no_range_is_refused(void **state) {
    static const char *const texts[] = {"",    "A",   "1",   "A0",       "XFE1",         "A1048577",     "A1:",
                                        "A:B", "A1 ", ":A1", "A1:B2:C3", "A99999999999", "ZZZZZZZZZZZZ1"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        if (range_parse(texts[i], &(Range){0}))
            fail_msg("%s is read as a range", texts[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_column_name_reads_back),
        cmocka_unit_test(references_are_anchored),
        cmocka_unit_test(ranges_are_read_from_any_corner),
        cmocka_unit_test(what_is_no_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
