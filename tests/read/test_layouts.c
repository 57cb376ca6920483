#include "read/fixtures.h"

/* A new table with one sheet, whose name is A. */
static Table *table_with(Sheet **sheet) {
    Table *table = empty_table();
    *sheet = table_add_sheet(table, "A");
    return table;
}

static Placement nine_by_nine(Layout layout, const char *corner) {
    return placement_plain(layout, grid_from(PUZZLE).shape, address_of(corner));
}

static void put_line(Sheet *sheet, Placement placement, const char *line) {
    Grid grid = grid_from(line);
    put_squares(sheet, &placement, &grid);
}

static void assert_only_puzzle(const Table *table, const char *expected) {
    LocatedGrid located = only_grid(table, NO_OVERRIDES, expected);
    assert_grid(&located.cells, PUZZLE);
}

static void bare_digits_are_found_anywhere(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    put_grid(sheet, "AS45", PUZZLE);
    put_grid(sheet, "XEV1048568", OTHER_PUZZLE);
    assert_grids(table, NO_OVERRIDES, "puzzle A!AS45:BA53\npuzzle A!XEV1048568:XFD1048576\n");
}

static void every_size_is_found(void **state) {
    static const int sizes[] = {4, 6, 8, 9, 12, 16};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        Sheet *sheet;
        g_autoptr(Table) table = table_with(&sheet);
        Grid puzzle = puzzle_made(sizes[i], LEVEL_EASY, 1).givens;
        Placement placement = placement_plain(LAYOUT_GRID, puzzle.shape, address_of("C3"));
        put_squares(sheet, &placement, &puzzle);
        draw_boxes(table, sheet, placement);
        g_autofree char *expected = g_strdup_printf("puzzle A!%s\n", range_name(placement_range(&placement)).text);
        LocatedGrid located = only_grid(table, NO_OVERRIDES, expected);
        assert_true(grid_equal(&located.cells, &puzzle));
    }
}

static void headers_are_no_part_of_a_grid(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    put_grid(sheet, "B2", PUZZLE);
    for (int i = 1; i <= 9; i++) {
        put_number(sheet, (Address){0, i}, i);
        put_number(sheet, (Address){i, 0}, i);
    }
    assert_only_puzzle(table, "puzzle A!B2:J10\n");
}

static void grids_may_touch(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    put_grid(sheet, "A1", PUZZLE);
    put_grid(sheet, "J1", OTHER_PUZZLE);
    assert_grids(table, NO_OVERRIDES, "puzzle A!A1:I9\npuzzle A!J1:R9\n");
}

static void boxes_may_have_spacers(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    Placement placement = nine_by_nine(LAYOUT_GRID, "B2");
    placement.gap[DOWN] = placement.gap[ACROSS] = 1;
    put_line(sheet, placement, PUZZLE);
    assert_only_puzzle(table, "puzzle A!B2:L12\n");
}

static void squares_may_be_merged(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    Placement placement = nine_by_nine(LAYOUT_GRID, "B2");
    placement.span[DOWN] = 2;
    placement.span[ACROSS] = 3;
    for (int square = 0; square < 81; square++) {
        Range merge = range_at(placement_square(&placement, square), 2, 3);
        g_array_append_val(sheet->merges, merge);
    }
    put_line(sheet, placement, PUZZLE);
    assert_only_puzzle(table, "puzzle A!B2:AB19\n");
}

static void a_table_of_small_numbers_is_no_grid(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    for (int row = 0; row < 12; row++)
        for (int column = 0; column < 12; column++)
            put_number(sheet, (Address){row, column}, ABS(row - column) % 5 + 1);
    assert_grids(table, NO_OVERRIDES, "");
}

static void a_frame_or_chequered_shading_is_a_grid_without_digits(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    draw_boxes(table, sheet, nine_by_nine(LAYOUT_GRID, "B2"));
    Placement shaded = nine_by_nine(LAYOUT_GRID, "B14");
    for (int square = 0; square < 81; square++)
        restyle(table, sheet, placement_square(&shaded, square))->fill = (square / 27 + square % 9 / 3) % 2 ? 0 : 7;
    assert_grids(table, NO_OVERRIDES, "empty A!B2:J10\nempty A!B14:J22\n");
}

static void odd_squares_in_a_frame_count_as_blank(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    draw_boxes(table, sheet, put_grid(sheet, "A1", PUZZLE));
    put_text(sheet, "C1", "124");
    put_text(sheet, "D1", "oops");
    cell_at(sheet, address_of("F1"))->type = CELL_UNCALCULATED;
    LocatedGrid located = only_grid(table, NO_OVERRIDES, "puzzle A!A1:I9\n");
    assert_grid(&located.cells, PUZZLE);
    assert_int_equal(located.unreadable.words[0], 1 << 3 | 1 << 5);
    assert_int_equal(located.uncalculated.words[0], 1 << 5);
}

static void one_filler_in_every_blank_is_a_blank(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    for (int square = 0; square < 81; square++)
        put_number(sheet, (Address){square / 9, square % 9}, -1);
    put_grid(sheet, "A1", PUZZLE);
    LocatedGrid located = only_grid(table, NO_OVERRIDES, "puzzle A!A1:I9\n");
    assert_int_equal(set_count(&located.unreadable), 0);
}

/* Its two bands are as sound with the blank band above them as below. */
static void two_equal_readings_are_reported(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    put_grid(sheet, "C6", "53..7....6..195....98....6.8...6...34..8.3..17...2...6...........................");
    LocatedGrid located = only_grid(table, NO_OVERRIDES,
                                    "! the grid could be A!C3:K11 or A!C6:K14, and nothing tells which. The first was "
                                    "read. Choose with ‹range› C3:K11 or ‹range› C6:K14, or draw its borders.\n"
                                    "puzzle A!C3:K11\n");
    assert_int_equal(grid_filled(&located.cells), 20);
}

static void a_list_may_have_81_cells_to_a_row(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    put_text(sheet, "A2", "first");
    put_line(sheet, nine_by_nine(LAYOUT_ROW, "C2"), OTHER_PUZZLE);
    put_line(sheet, nine_by_nine(LAYOUT_ROW, "C3"), PUZZLE);
    for (int column = 2; column < 20; column++)
        put_number(sheet, (Address){3, column}, 7);
    assert_grids(table, NO_OVERRIDES,
                 "! A!C4:CE4 repeats too many digits to be a puzzle, so it was not read.\n"
                 "puzzle A!C2:CE2\npuzzle A!C3:CE3\n");
}

static void a_list_may_have_a_line_in_each_cell(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    put_text(sheet, "A1", PUZZLE);
    put_text(sheet, "B1", " " SOLUTION);
    put_text(sheet, "A2", "doppelblock:4:3,0,1,2:3,0,1,2");
    put_text(sheet, "A3", PUZZLE "1");
    put_number(sheet, address_of("A4"), 5.3e80);
    put_number(sheet, address_of("D4"), 1e16);
    put_text(sheet, "D5", "0000000000000011");
    assert_grids(table, NO_OVERRIDES,
                 "! A!A3 has 82 squares, but a 9x9 puzzle has 81, so it was not read.\n"
                 "! A!A4 is a number, which keeps only 15 digits of a puzzle; type it as text, with ' first, so it was "
                 "not read.\n"
                 "puzzle A!A1\nsolution A!B1 of A!A1\npuzzle A!A2\n");
}

static void a_computed_line_beside_a_grid_is_only_a_copy(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    put_text(sheet, "A12", PUZZLE);
    cell_at(sheet, address_of("A12"))->is_formula = true;
    assert_only_puzzle(table, "puzzle A!A12\n");
    put_grid(sheet, "A1", PUZZLE);
    assert_only_puzzle(table, "puzzle A!A1:I9\n");
}

static void a_formula_without_a_result_may_hide_a_puzzle(void **state) {
    Sheet *sheet;
    g_autoptr(Table) table = table_with(&sheet);
    cell_at(sheet, address_of("C2"))->type = CELL_UNCALCULATED;
    assert_grids(table, NO_OVERRIDES,
                 "! A!C2 is a formula with no stored result. Open the workbook in a spreadsheet program, recalculate "
                 "it and save it.\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bare_digits_are_found_anywhere),
        cmocka_unit_test(every_size_is_found),
        cmocka_unit_test(headers_are_no_part_of_a_grid),
        cmocka_unit_test(grids_may_touch),
        cmocka_unit_test(boxes_may_have_spacers),
        cmocka_unit_test(squares_may_be_merged),
        cmocka_unit_test(a_table_of_small_numbers_is_no_grid),
        cmocka_unit_test(a_frame_or_chequered_shading_is_a_grid_without_digits),
        cmocka_unit_test(odd_squares_in_a_frame_count_as_blank),
        cmocka_unit_test(one_filler_in_every_blank_is_a_blank),
        cmocka_unit_test(two_equal_readings_are_reported),
        cmocka_unit_test(a_list_may_have_81_cells_to_a_row),
        cmocka_unit_test(a_list_may_have_a_line_in_each_cell),
        cmocka_unit_test(a_computed_line_beside_a_grid_is_only_a_copy),
        cmocka_unit_test(a_formula_without_a_result_may_hide_a_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
