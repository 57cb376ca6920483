#include "read/fixtures.h"

/* Too sparse to be found unless it is named. */
#define SPARSE "1.......................................5.......................................9"

static GError *error_with(const Table *table, Overrides overrides) {
    g_autoptr(GArray) remarks = remarks_new();
    GError *error = NULL;
    assert_null(locate_grids(table, &overrides, remarks, &error));
    return error;
}

static Table *two_puzzles(void) {
    Table *table = empty_table();
    put_grid(table_add_sheet(table, "A"), "B2", PUZZLE);
    put_grid(table_add_sheet(table, "Tom's"), "B2", OTHER_PUZZLE);
    return table;
}

static void the_user_picks_a_sheet(void **state) {
    g_autoptr(Table) table = two_puzzles();
    assert_grids(table, (Overrides){.sheet = "a"}, "puzzle A!B2:J10\n");
    assert_grids(table, (Overrides){.range = "'Tom''s'!B2:J10"}, "puzzle 'Tom''s'!B2:J10\n");
    assert_failure(error_with(table, (Overrides){.sheet = "C"}), FAIL_CONTENT, "sheet",
                   "there is no sheet \"C\". It has \"A\", \"Tom's\".");
    assert_failure(error_with(table, (Overrides){.range = "B2:J10"}), FAIL_CONTENT, "sheet", "both \"A\" and");
}

static void a_range_is_a_puzzle_whatever_it_holds(void **state) {
    g_autoptr(Table) table = empty_table();
    put_text(table_add_sheet(table, "Notes"), "B2", "Only words");
    put_grid(table_add_sheet(table, "A"), "B2", SPARSE);
    assert_grids(table, NO_OVERRIDES, "");
    LocatedGrid located = only_grid(table, (Overrides){.range = "B2:J10"}, "puzzle A!B2:J10\n");
    assert_grid(&located.cells, SPARSE);
}

static void a_larger_range_is_searched(void **state) {
    g_autoptr(Table) table = two_puzzles();
    put_grid(table->sheets->pdata[0], "B22", OTHER_PUZZLE);
    assert_grids(table, (Overrides){.range = "A!A15:Z40"}, "puzzle A!B22:J30\n");
}

static void a_faulty_range_names_its_option(void **state) {
    g_autoptr(Table) table = two_puzzles();
    assert_failure(error_with(table, (Overrides){.range = "B2-J10"}), FAIL_USAGE, "range", "‹range› B2-J10 is not a");
    assert_failure(error_with(table, (Overrides){.entry = "C!B2:J10"}), FAIL_CONTENT, "entry", "the sheet \"C\"");
    assert_failure(error_with(table, (Overrides){.range = "A!B2:F8"}), FAIL_CONTENT, "range", "7 rows and 5 columns");
    assert_failure(error_with(table, (Overrides){.range = "A!B2:J10", .entry = "L2:O5"}), FAIL_CONTENT, "entry",
                   "not the same size");
    assert_failure(error_with(table, (Overrides){.entry = "A!L2:T10"}), FAIL_CONTENT, "range", "not clear which");
}

static void an_entry_joins_the_named_or_the_only_puzzle(void **state) {
    static const char expected[] = "puzzle A!B2:J10\nentry A!L2:T10 of A!B2:J10\n";
    g_autoptr(Table) table = two_puzzles();
    put_grid(table->sheets->pdata[0], "L2", SPARSE);
    assert_grids(table, (Overrides){.range = "A!B2:J10", .entry = "L2:T10"}, expected);
    assert_grids(table, (Overrides){.sheet = "A", .entry = "L2:T10"}, expected);
}

static void an_entry_keeps_the_puzzle_that_it_was_paired_with(void **state) {
    g_autoptr(Table) table = two_puzzles();
    put_grid(table->sheets->pdata[1], "L2", PLAYED);
    assert_grids(table, (Overrides){.entry = "L2:T10"}, "puzzle A!B2:J10\nentry 'Tom''s'!L2:T10 of A!B2:J10\n");
}

static void a_defined_name_vouches_for_its_range(void **state) {
    g_autoptr(Table) table = empty_table();
    Sheet *sheet = table_add_sheet(table, "A");
    put_grid(sheet, "C6", "53..7....6..195....98....6.8...6...34..8.3..17...2...6...........................");
    define_name(sheet, "Monday", "C6:K14");
    assert_grids(table, NO_OVERRIDES, "puzzle A!C6:K14\n");
}

static Sheet *add_play_sheet(Table *table) {
    Sheet *sheet = table_add_sheet(table, "Spiel");
    put_grid(sheet, "B2", PLAYED);
    put_grid(sheet, "B22", PUZZLE);
    put_grid(sheet, "B42", SOLUTION);
    define_name(sheet, "Givens", "B22:J30");
    return sheet;
}

#define PLAY_GRIDS "puzzle Spiel!B22:J30\nentry Spiel!B2:J10 of Spiel!B22:J30\n"

static void a_play_sheet_is_its_board_and_givens_alone(void **state) {
    g_autoptr(Table) table = empty_table();
    define_name(add_play_sheet(table), "Board", "B2:J10");
    g_autoptr(GPtrArray) grids = expect_grids(table, NO_OVERRIDES, PLAY_GRIDS);
    const LocatedGrid *puzzle = grids->pdata[0];
    assert_ptr_equal(puzzle->board, grids->pdata[1]);
    assert_grid(&puzzle->board->givens, PUZZLE);
}

static void other_sheets_of_a_play_workbook_are_searched(void **state) {
    g_autoptr(Table) table = empty_table();
    define_name(add_play_sheet(table), "Board", "B2:J10");
    Sheet *extra = table_add_sheet(table, "Extra");
    extra->hidden = true;
    put_grid(extra, "B2", OTHER_PUZZLE);
    assert_grids(table, NO_OVERRIDES, PLAY_GRIDS "puzzle Extra!B2:J10\n");

    /* In a template, a hidden sheet is the bank. */
    define_name(table_add_sheet(table, "Mine"), "OwnPuzzle", "B2:J10");
    assert_grids(table, NO_OVERRIDES, PLAY_GRIDS);
    assert_grids(table, (Overrides){.sheet = "Extra"}, "puzzle Extra!B2:J10\n");
}

static void a_board_that_has_gained_a_row_is_named(void **state) {
    g_autoptr(Table) table = empty_table();
    Sheet *sheet = add_play_sheet(table);
    define_name(sheet, "Board", "B2:J11");
    define_name(sheet, "Status", "B1");
    assert_remark(table, NO_OVERRIDES, "! the board at Spiel!B2:J11, with 10 rows and 9 columns, no longer fits");
}

static void a_range_that_is_no_grid_is_told_the_sizes_of_its_kind(void **state) {
    g_autoptr(Table) table = two_puzzles();
    assert_failure(error_with(table, (Overrides){.range = "A!B2:F8"}), FAIL_CONTENT, "range",
                   "without headers: 4, 6, 8, 9, 12 or 16 each way");
    assert_failure(error_with(table, (Overrides){.range = "A!B2:F8", .kind = KIND_DOPPELBLOCK}), FAIL_CONTENT, "range",
                   "without the clues: 3, 4, 5, 6, 7, 8, 9 or 10 each way");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_user_picks_a_sheet),
        cmocka_unit_test(a_range_is_a_puzzle_whatever_it_holds),
        cmocka_unit_test(a_larger_range_is_searched),
        cmocka_unit_test(a_faulty_range_names_its_option),
        cmocka_unit_test(an_entry_joins_the_named_or_the_only_puzzle),
        cmocka_unit_test(an_entry_keeps_the_puzzle_that_it_was_paired_with),
        cmocka_unit_test(a_defined_name_vouches_for_its_range),
        cmocka_unit_test(a_play_sheet_is_its_board_and_givens_alone),
        cmocka_unit_test(other_sheets_of_a_play_workbook_are_searched),
        cmocka_unit_test(a_board_that_has_gained_a_row_is_named),
        cmocka_unit_test(a_range_that_is_no_grid_is_told_the_sizes_of_its_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
