#include "read/fixtures.h"

#include "read/text/line.h"

#define SMALL "1..4.4....4.4..1"
#define SIX "1...5..5.1..2...6..6.2..3...4..4.3.."
#define DOPPELBLOCK "doppelblock:4:3,0,1,2:3,0,1,2"

static void assert_text(const char *text, const char *expected) {
    assert_read("a.txt", text, NO_OVERRIDES, expected);
}

static void assert_fault(const char *line, const char *expected) {
    Grid grid;
    assert_int_equal(line_read(line, strlen(line), (Shape){0}, &grid), LINE_ALMOST);
    g_autofree char *fault = line_fault("line 7", line, strlen(line));
    g_autofree char *sentence = g_strdup_printf("line 7 %s, so it was not read.", expected);
    assert_string_equal(fault, sentence);
}

static void a_list_has_comments_other_fields_and_any_line_ends(void **state) {
    assert_text("# " PUZZLE "\r\neasy," PUZZLE ",1.5\r\r\"" OTHER_PUZZLE "\"",
                "? the grid from line 1, and any other like it, stands in a comment, so it was left out. To read it, "
                "take away the #.\npuzzle line 2\n" PUZZLE "\npuzzle line 4\n" OTHER_PUZZLE "\n");
}

static void every_blank_is_read(void **state) {
    for (const char *blank = "0-*_?xX"; *blank; blank++) {
        g_autofree char *line = g_strdelimit(g_strdup(PUZZLE), ".", *blank);
        assert_text(line, "puzzle line 1\n" PUZZLE "\n");
    }
}

static void a_full_grid_answers_the_puzzle_before_it(void **state) {
    assert_text(PUZZLE "\n" SOLUTION, "puzzle line 1\n" PUZZLE "\nsolution line 2 of line 1\n" SOLUTION "\n");
    assert_text(OTHER_PUZZLE "\n" SOLUTION, "puzzle line 1\n" OTHER_PUZZLE "\nsolution line 2\n" SOLUTION "\n");
    assert_text(OTHER_PUZZLE "," SOLUTION,
                "puzzle line 1\n" OTHER_PUZZLE "\nsolution line 1 of line 1\n" SOLUTION "\n");
}

static void boxes_come_from_the_line_or_the_user(void **state) {
    assert_int_equal(grid_from(SIX).shape.box_rows, 2);
    assert_int_equal(grid_from(SIX ":3x2").shape.box_rows, 3);
    assert_read("a.txt", SIX, (Overrides){.boxes = grid_from(SIX ":3x2").shape}, "puzzle line 1\n" SIX ":3x2\n");
}

static void zero_is_a_value_in_a_hexadecimal_line(void **state) {
    g_autofree char *line = g_strnfill(MAX_PLAIN_SQUARES, '.');
    line[0] = '0';
    line[1] = 'F';
    assert_int_equal(grid_from(line).squares[0], 16);
    assert_int_equal(grid_from(line).squares[1], 15);
    line[2] = 'G';
    assert_int_equal(grid_from(line).squares[0], 0);
}

static void a_line_with_a_slip_is_explained(void **state) {
    assert_fault(PUZZLE ".", "has 82 squares, but a 9x9 puzzle has 81");
    assert_fault("1..4.4....5.4..1", "has \"5\" at place 11, which is no square of a 4x4 puzzle");
    assert_fault(SIX ":3x3", "ends in \":3x3\", which are not boxes of a 6x6 puzzle");
    assert_text("\n" PUZZLE ".", "! line 2 has 82 squares, but a 9x9 puzzle has 81, so it was not read.\n");
}

static void prose_rules_and_identifiers_are_passed_over(void **state) {
    assert_text("Puzzles of the year\n2024\n----------------\n9e107d9d372bb6826bd81d3542a419d6\n", "");
}

static void rows_make_a_grid(void **state) {
    g_autofree char *packed = rows_of(PUZZLE, 9, "");
    g_autofree char *spaced = rows_of(PUZZLE, 9, " ");
    assert_text(packed, "puzzle line 1\n" PUZZLE "\n");
    assert_text(spaced, "puzzle line 1\n" PUZZLE "\n");
}

static void bars_show_the_boxes(void **state) {
    assert_text("+--+--+--+\n|1.|..|5.|\n|.5|.1|..|\n|2.|..|6.|\n+--+--+--+\n|.6|.2|..|\n|3.|..|4.|\n|.4|.3|..|\n",
                "puzzle line 2\n" SIX ":3x2\n");
}

static void a_header_is_no_row(void **state) {
    g_autofree char *text = rows_of("123456789" PUZZLE, 9, " ");
    assert_text(text, "puzzle line 2\n" PUZZLE "\n");
}

static void faulty_rows_are_reported(void **state) {
    assert_text("53..7....\n6..195...\n",
                "! the grid from line 1 has 2 rows of 9 squares, not 9, so it was not read.\n");
    assert_text("1..4\n.4.\n..4.\n4..1\n",
                "! line 2 should be a row of 4 squares, so the grid from line 1 was not read.\n");
    assert_text("1..4\n.7..\n..4.\n4..1\n", "! the 4x4 grid from line 1 holds a 7, so it was not read.\n");
}

static void lines_of_sixteen_small_values_are_4x4_puzzles(void **state) {
    assert_text(SMALL "\n" SMALL "\n", "puzzle line 1\n" SMALL "\npuzzle line 2\n" SMALL "\n");
}

static void spaced_rows_may_have_values_of_two_digits(void **state) {
    g_autoptr(GString) text = g_string_new("10 11 12 1 0 0 0 0 0 0 0 0\n");
    for (int row = 1; row < 12; row++)
        g_string_append(text, "0 0 0 0 0 0 0 0 0 0 0 0\n");
    g_autofree char *blanks = g_strnfill(140, '.');
    g_autofree char *expected = g_strdup_printf("puzzle line 1\nABC1%s\n", blanks);
    assert_text(text->str, expected);
}

static void a_whole_puzzle_may_be_spread_over_a_line(void **state) {
    assert_text("[[1, 0, 0, 4], [0, 4, 0, 0], [0, 0, 4, 0], [4, 0, 0, 1]]", "puzzle line 1\n" SMALL "\n");
    g_autofree char *whole = rows_of(PUZZLE, 81, " ");
    assert_text(whole, "puzzle line 1\n" PUZZLE "\n");
    assert_text(whole + 2, "! line 1 has 80 squares, which is no puzzle's number, so it was not read.\n");
}

static void a_named_line_has_clues_and_perhaps_squares(void **state) {
    assert_text("7,Doppelblock:4:3, 0, 1, 2:3,0,1,2,\n", "puzzle line 1\n" DOPPELBLOCK "\n");
    Grid grid = grid_from("doppelblock:4:3,.,,2:3,0,1,2:#1..............");
    assert_int_equal(grid_clue(&grid, 0), 3);
    assert_int_equal(grid_clue(&grid, 1), NO_CLUE);
    assert_int_equal(grid_clue(&grid, 2), NO_CLUE);
    assert_int_equal(grid.squares[0], shape_block(grid.shape));
    assert_int_equal(grid.squares[1], 1);
}

static void a_faulty_named_line_is_explained(void **state) {
    assert_fault("doppelblock:11:1:1",
                 "is not doppelblock:SIZE:ROW CLUES:COLUMN CLUES with a size of 3, 4, 5, 6, 7, 8, 9 or 10");
    assert_fault("doppelblock:4:4,0,1,2:3,0,1,2",
                 "needs a clue or a dot for each row and column, none above the sum of all the digits");
    assert_fault(DOPPELBLOCK ":#1", "needs a digit, # or dot for each of its 16 squares, but has 2");
}

static void latin_squares_become_finished_doppelblocks(void **state) {
    static const char expected[] = "solution line 1\ndoppelblock:4:0,0,0,3:0,0,0,3:12##2##1##12#12#\n";
    Overrides overrides = {.kind = KIND_DOPPELBLOCK};
    assert_read("a.txt", "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3\n", overrides, expected);
    assert_read("a.txt", "12##\n2##1\n##12\n#12#\n", overrides, expected);
    assert_read("a.txt", "1234234134124123", overrides, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_has_comments_other_fields_and_any_line_ends),
        cmocka_unit_test(every_blank_is_read),
        cmocka_unit_test(a_full_grid_answers_the_puzzle_before_it),
        cmocka_unit_test(boxes_come_from_the_line_or_the_user),
        cmocka_unit_test(zero_is_a_value_in_a_hexadecimal_line),
        cmocka_unit_test(a_line_with_a_slip_is_explained),
        cmocka_unit_test(prose_rules_and_identifiers_are_passed_over),
        cmocka_unit_test(rows_make_a_grid),
        cmocka_unit_test(bars_show_the_boxes),
        cmocka_unit_test(a_header_is_no_row),
        cmocka_unit_test(faulty_rows_are_reported),
        cmocka_unit_test(lines_of_sixteen_small_values_are_4x4_puzzles),
        cmocka_unit_test(spaced_rows_may_have_values_of_two_digits),
        cmocka_unit_test(a_whole_puzzle_may_be_spread_over_a_line),
        cmocka_unit_test(a_named_line_has_clues_and_perhaps_squares),
        cmocka_unit_test(a_faulty_named_line_is_explained),
        cmocka_unit_test(latin_squares_become_finished_doppelblocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
