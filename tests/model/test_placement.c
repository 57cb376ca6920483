/* Where a grid's squares lie on a sheet, and what a located grid and its squares are called. */
#include "support/assertions.h"
#include "support/languages.h"

#include "model/located_grid.h"

static const Shape nine = {KIND_SUDOKU, 9, 3, 3, 0};
static const Shape six = {KIND_SUDOKU, 6, 2, 3, 0};
static const Address b2 = {1, 1};

static void assert_covers(const Placement *placement, const char *range) {
    assert_string_equal(range_name(placement_range(placement)).text, range);
}

static void assert_square_at(const Placement *placement, int square, const char *cell) {
    assert_string_equal(address_name(placement_square(placement, square)).text, cell);
}

static void a_plain_grid_has_a_cell_for_each_square(void **state) {
    Placement placement = placement_plain(LAYOUT_GRID, nine, b2);
    assert_covers(&placement, "B2:J10");
    assert_square_at(&placement, 0, "B2");
    assert_square_at(&placement, 11, "D3");
    assert_square_at(&placement, 80, "J10");
}

static void a_row_or_a_cell_can_hold_a_whole_grid(void **state) {
    Placement row = placement_plain(LAYOUT_ROW, nine, b2);
    assert_covers(&row, "B2:CD2");
    assert_square_at(&row, 11, "M2");
    Placement string = placement_plain(LAYOUT_STRING, nine, b2);
    assert_covers(&string, "B2");
    assert_square_at(&string, 80, "B2");
}

static void spacers_lie_between_boxes_and_not_after_the_last(void **state) {
    Placement placement = {LAYOUT_GRID, six, b2, .span = {1, 1}, .gap = {[DOWN] = 1, [ACROSS] = 2}};
    assert_covers(&placement, "B2:I9");
    assert_square_at(&placement, 8, "D3");
    assert_square_at(&placement, 9, "G3");
    assert_square_at(&placement, 12, "B5");
    assert_square_at(&placement, 35, "I9");
}

static void a_merged_square_is_its_top_left_cell(void **state) {
    Placement placement = {LAYOUT_GRID, six, b2, .span = {[DOWN] = 3, [ACROSS] = 2}};
    assert_covers(&placement, "B2:M19");
    assert_square_at(&placement, 7, "D5");
    assert_square_at(&placement, 35, "L17");
    placement.gap[DOWN] = 1;
    placement.gap[ACROSS] = 1;
    assert_covers(&placement, "B2:N21");
    assert_square_at(&placement, 35, "M19");
}

static void a_square_is_named_by_its_cell_where_it_has_one(void **state) {
    Sheet sheet = {.name = "Puzzles"};
    LocatedGrid located = {
        .cells = grid_blank(nine), .sheet = &sheet, .placement = placement_plain(LAYOUT_GRID, nine, b2)};
    assert_string_equal(located_square_name(&located, 11).text, "D3");
    assert_new_text(located_place_name(&english_words, &located), "Puzzles!B2:J10");
    located.placement.layout = LAYOUT_STRING;
    assert_string_equal(located_square_name(&located, 11).text, "r2c3");
    assert_new_text(located_place_name(&english_words, &located), "Puzzles!B2");
}

static void a_grid_in_a_text_is_placed_by_its_line(void **state) {
    LocatedGrid located = {.cells = grid_blank(six), .line = 7};
    assert_string_equal(located_square_name(&located, 11).text, "r2c6");
    assert_new_text(located_place_name(&english_words, &located), "line 7");
    Words german = language_of((const Translation[]){{NULL, "line %ld", {"Zeile %ld"}}, {0}});
    assert_new_text(located_place_name(&german, &located), "Zeile 7");
}

static char *range_on(char *sheet_name) {
    return sheet_range_name(&(Sheet){.name = sheet_name}, range_at(b2, 4, 4));
}

static void a_sheet_name_is_quoted_where_it_must_be(void **state) {
    assert_new_text(range_on(""), "B2:E5");
    assert_new_text(range_on("Rätsel_1"), "Rätsel_1!B2:E5");
    assert_new_text(range_on("Week 1"), "'Week 1'!B2:E5");
    assert_new_text(range_on("Al's"), "'Al''s'!B2:E5");
}

static void a_position_has_the_givens_where_nothing_was_entered(void **state) {
    LocatedGrid located = {.givens = grid_from("2...41323421...3"), .cells = grid_from("13.............3")};
    Grid position = located_position(&located);
    Grid wanted = grid_from("13..41323421...3");
    assert_true(grid_equal(&position, &wanted));
}

static void a_role_decides_what_is_a_puzzle_and_what_is_judged(void **state) {
    static const LocatedGrid puzzle = {.role = ROLE_PUZZLE};
    static const struct {
        Role role;
        bool has_entry, belongs_to_puzzle;
        bool is_puzzle, is_judged;
    } cases[] = {
        {ROLE_PUZZLE, .is_puzzle = true, .is_judged = true},
        {ROLE_PUZZLE, .has_entry = true, .is_puzzle = true},
        {ROLE_ENTRY, .belongs_to_puzzle = true, .is_judged = true},
        {ROLE_SOLUTION, .is_puzzle = true, .is_judged = true},
        {ROLE_SOLUTION, .belongs_to_puzzle = true, .is_judged = true},
        {ROLE_EMPTY},
        {ROLE_CANDIDATES},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        LocatedGrid located = {
            .role = cases[i].role, .has_entry = cases[i].has_entry, .of = cases[i].belongs_to_puzzle ? &puzzle : NULL};
        assert_int_equal(located_is_puzzle(&located), cases[i].is_puzzle);
        assert_int_equal(located_is_judged(&located), cases[i].is_judged);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_grid_has_a_cell_for_each_square),
        cmocka_unit_test(a_row_or_a_cell_can_hold_a_whole_grid),
        cmocka_unit_test(spacers_lie_between_boxes_and_not_after_the_last),
        cmocka_unit_test(a_merged_square_is_its_top_left_cell),
        cmocka_unit_test(a_square_is_named_by_its_cell_where_it_has_one),
        cmocka_unit_test(a_grid_in_a_text_is_placed_by_its_line),
        cmocka_unit_test(a_sheet_name_is_quoted_where_it_must_be),
        cmocka_unit_test(a_position_has_the_givens_where_nothing_was_entered),
        cmocka_unit_test(a_role_decides_what_is_a_puzzle_and_what_is_judged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
