#include "read/fixtures.h"

#include "read/pattern.h"

static void assert_pattern(const char *name, const char *text, const char *expected) {
    g_autoptr(Source) source = source_of(name, text);
    SquareSet pattern;
    int size = 0;
    assert_true(pattern_read(source, &pattern, &size, NULL));
    char drawn[MAX_SQUARES + 1] = "";
    for (int square = 0; square < size * size; square++)
        drawn[square] = set_has(&pattern, square) ? '#' : '.';
    assert_string_equal(drawn, expected);
}

static void assert_refused(const char *name, const char *text, const char *part) {
    g_autoptr(Source) source = source_of(name, text);
    SquareSet pattern;
    int size;
    GError *error = NULL;
    assert_false(pattern_read(source, &pattern, &size, &error));
    assert_failure(error, FAIL_CONTENT, NULL, part);
}

static void text_has_rows_or_one_line(void **state) {
    assert_pattern("a.txt", "A corner\n1100\n1000\n0000\n0001\n", "##..#..........#");
    assert_pattern("a.txt", "# x . .\r\n* . . .\r\n. . . .\r\n. . . X\r\n", "##..#..........#");
    assert_pattern("a.txt", "1100100000000001", "##..#..........#");
}

static void cells_may_have_headers(void **state) {
    assert_pattern("a.csv", ",1,2,3,4\n1,1,1,0,0\n2,1,0,0,0\n3,0,0,0,0\n4,0,0,0,1\n", "##..#..........#");
}

static void blank_cells_stand_for_zeros(void **state) {
    assert_pattern("a.csv", "1,1,,\n1,,,\n,,,\n,,,1\n", "##..#..........#");
}

static void what_is_no_square_is_refused(void **state) {
    assert_refused("a.txt", "1100\n10000\n", "its rows have 4 and 5 squares");
    assert_refused("a.txt", "1100\n1000\n0001\n", "it holds no square pattern");
    assert_refused("a.txt", "11001000\n00000001\n", "it holds no square pattern");
    assert_refused("a.csv", "1,0,0,1\n1,0,0,1\n1,0,0,1\n", "it holds no pattern");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_has_rows_or_one_line),
        cmocka_unit_test(cells_may_have_headers),
        cmocka_unit_test(blank_cells_stand_for_zeros),
        cmocka_unit_test(what_is_no_square_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
