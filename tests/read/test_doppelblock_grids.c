#include "read/fixtures.h"

static Grid clues_with_one_solution(void) {
    const Kind *kind = kind_by_id(KIND_DOPPELBLOCK);
    Request request = {.shape = kind->shape(5), .level = LEVEL_EASY, .symmetry = SYMMETRY_DEFAULT};
    assert_int_equal(kind->resolve(&request).reason, REQUEST_POSSIBLE);
    Random random = random_stream(1, 0);
    Puzzle puzzle;
    assert_true(kind->generate(&request, &random, &puzzle));
    assert_int_equal(grid_filled(&puzzle.givens), 0);
    return puzzle.givens;
}

#define EXPECTING ((Overrides){.kind = KIND_DOPPELBLOCK})

/* A table with these clues around C3:G7. */
static Table *table_of(const Grid *clues, bool is_framed, Sheet **sheet) {
    Table *table = empty_table();
    *sheet = table_add_sheet(table, "A");
    for (int line = 0; line < 5; line++) {
        if (grid_clue(clues, line) != NO_CLUE)
            put_number(*sheet, (Address){2 + line, 1}, grid_clue(clues, line));
        if (grid_clue(clues, 5 + line) != NO_CLUE)
            put_number(*sheet, (Address){1, 2 + line}, grid_clue(clues, 5 + line));
    }
    if (is_framed)
        draw_boxes(table, *sheet, placement_plain(LAYOUT_GRID, clues->shape, address_of("C3")));
    return table;
}

static void a_framed_puzzle_is_found_unasked(void **state) {
    Grid clues = clues_with_one_solution();
    Sheet *sheet;
    g_autoptr(Table) table = table_of(&clues, true, &sheet);
    LocatedGrid located = only_grid(table, NO_OVERRIDES, "puzzle A!C3:G7\n");
    assert_true(grid_equal(&located.givens, &clues));
}

static void an_unframed_one_only_where_it_is_expected(void **state) {
    Grid clues = clues_with_one_solution();
    Sheet *sheet;
    g_autoptr(Table) table = table_of(&clues, false, &sheet);
    assert_grids(table, NO_OVERRIDES, "");
    LocatedGrid located = only_grid(table, EXPECTING, "puzzle A!C3:G7\n");
    assert_true(grid_equal(&located.givens, &clues));
}

static void squares_are_entries_unless_bold(void **state) {
    Grid clues = clues_with_one_solution();
    Sheet *sheet;
    g_autoptr(Table) table = table_of(&clues, true, &sheet);
    put_text(sheet, "C3", "x");
    restyle(table, sheet, address_of("D3"))->fill = COLOUR_BLACK;
    put_number(sheet, address_of("E3"), 2);
    restyle(table, sheet, address_of("E3"))->bold = true;
    put_number(sheet, address_of("F3"), 4);
    LocatedGrid located = only_grid(table, NO_OVERRIDES, "puzzle A!C3:G7\n");
    assert_memory_equal(located.cells.squares, ((uint8_t[]){4, 4, 2, 0}), 4);
    assert_memory_equal(located.givens.squares, ((uint8_t[]){0, 0, 2, 0}), 4);
    assert_int_equal(located.unreadable.words[0], 1 << 3);
    located = only_grid(table, (Overrides){.all_given = true}, "puzzle A!C3:G7\n");
    assert_true(grid_equal(&located.givens, &located.cells));
}

static void the_clue_corner_vouches_for_a_faulty_grid(void **state) {
    Grid clues = grid_from("doppelblock:5:1,.,.,.,.:.,.,.,.,.");
    Sheet *sheet;
    g_autoptr(Table) table = table_of(&clues, true, &sheet);
    put_text(sheet, "C2", "many");
    assert_grids(table, NO_OVERRIDES, "");
    put_text(sheet, "B2", CLUE_CORNER);
    assert_grids(table, NO_OVERRIDES, "! A!C3:G7 has a clue that is no number from 0 to 6.\npuzzle A!C3:G7\n");
}

static void a_latin_square_gains_its_clues(void **state) {
    g_autoptr(Table) table = empty_table();
    put_grid(table_add_sheet(table, "A"), "C3", "1234234134124123");
    LocatedGrid located = only_grid(table, EXPECTING, "solution A!C3:F6\n");
    assert_grid(&located.cells, "doppelblock:4:0,0,0,3:0,0,0,3:12##2##1##12#12#");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_framed_puzzle_is_found_unasked), cmocka_unit_test(an_unframed_one_only_where_it_is_expected),
        cmocka_unit_test(squares_are_entries_unless_bold),  cmocka_unit_test(the_clue_corner_vouches_for_a_faulty_grid),
        cmocka_unit_test(a_latin_square_gains_its_clues),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
