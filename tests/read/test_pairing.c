#include "read/fixtures.h"

#include "base/version.h"
#include "model/markers.h"

static Table *side_by_side(const char *left, const char *right) {
    Table *table = empty_table();
    Sheet *sheet = table_add_sheet(table, "A");
    draw_boxes(table, sheet, put_grid(sheet, "B2", left));
    draw_boxes(table, sheet, put_grid(sheet, "L2", right));
    return table;
}

static void assert_side_by_side(const char *left, const char *right, const char *expected) {
    g_autoptr(Table) table = side_by_side(left, right);
    assert_grids(table, NO_OVERRIDES, expected);
}

static void a_copy_with_more_digits_is_an_entry_grid(void **state) {
    g_autoptr(Table) table = side_by_side(PLAYED, PUZZLE);
    g_autoptr(GPtrArray) grids = expect_grids(table, NO_OVERRIDES, "entry A!B2:J10 of A!L2:T10\npuzzle A!L2:T10\n");
    const LocatedGrid *entry = grids->pdata[0];
    assert_grid(&entry->cells, PLAYED);
    assert_grid(&entry->givens, PUZZLE);
    assert_true(entry->of->has_entry);
}

static void a_copy_may_alter_a_given(void **state) {
    char altered[] = PLAYED;
    altered[80] = '4';
    assert_side_by_side(PUZZLE, altered, "puzzle A!B2:J10\nentry A!L2:T10 of A!B2:J10\n");
}

static void entries_may_stand_alone(void **state) {
    assert_side_by_side(PUZZLE, ENTRIES, "puzzle A!B2:J10\nentry A!L2:T10 of A!B2:J10\n");
}

static void a_solution_joins_only_its_own_puzzle(void **state) {
    assert_side_by_side(SOLUTION, PUZZLE, "solution A!B2:J10 of A!L2:T10\npuzzle A!L2:T10\n");
    assert_side_by_side(SOLUTION, OTHER_PUZZLE, "solution A!B2:J10\npuzzle A!L2:T10\n");
}

static void a_twin_is_an_entry_grid_unless_there_are_other_puzzles(void **state) {
    g_autoptr(Table) table = side_by_side(PUZZLE, PUZZLE);
    assert_grids(table, NO_OVERRIDES, "puzzle A!B2:J10\nentry A!L2:T10 of A!B2:J10\n");
    put_grid(table->sheets->pdata[0], "B14", OTHER_PUZZLE);
    assert_grids(table, NO_OVERRIDES, "puzzle A!B2:J10\npuzzle A!L2:T10\npuzzle A!B14:J22\n");
}

/* A book of the program's whose answer is to another puzzle, so that only the labels can pair the two. */
static Table *book_of(const char *puzzles_name, const char *puzzle_label, const char *answers_name,
                      const char *answer_label) {
    Table *table = empty_table();
    g_hash_table_insert(table->properties, g_strdup(FORMAT_PROPERTY), g_strdup("1"));
    Sheet *puzzles = table_add_sheet(table, puzzles_name);
    put_text(puzzles, "B2", puzzle_label);
    draw_boxes(table, puzzles, put_grid(puzzles, "B3", OTHER_PUZZLE));
    Sheet *answers = table_add_sheet(table, answers_name);
    put_text(answers, "B2", answer_label);
    draw_boxes(table, answers, put_grid(answers, "B3", SOLUTION));
    return table;
}

static void add_markers(Table *book) {
    define_name(book->sheets->pdata[0], MARKER_PUZZLES, "A1");
    define_name(book->sheets->pdata[1], MARKER_ANSWERS, "A1");
}

static void markers_pair_labels_in_any_language(void **state) {
    g_autoptr(Table) book = book_of("Feladatok", "12. feladvány", "Kulcs", "12. megoldás");
    assert_grids(book, NO_OVERRIDES, "puzzle Feladatok!B3:J11\nsolution Kulcs!B3:J11\n");
    add_markers(book);
    assert_grids(book, NO_OVERRIDES, "puzzle Feladatok!B3:J11\nsolution Kulcs!B3:J11 of Feladatok!B3:J11\n");
}

static void a_marker_outweighs_a_word_that_looks_english(void **state) {
    g_autoptr(Table) book = book_of("Grilles", "Grille 3 (une solution)", "Corrections", "Puzzle 3 résolu");
    add_markers(book);
    assert_grids(book, NO_OVERRIDES, "puzzle Grilles!B3:J11\nsolution Corrections!B3:J11 of Grilles!B3:J11\n");
}

static void english_labels_need_no_markers(void **state) {
    g_autoptr(Table) book = book_of("Puzzles", "Puzzle 12", "Answers", "Answer 12");
    g_autoptr(GPtrArray) grids =
        expect_grids(book, NO_OVERRIDES, "puzzle Puzzles!B3:J11\nsolution Answers!B3:J11 of Puzzles!B3:J11\n");
    assert_false(((const LocatedGrid *)grids->pdata[0])->has_entry);
}

static void labels_must_have_the_same_number(void **state) {
    g_autoptr(Table) book = book_of("Puzzles", "Puzzle 12", "Answers", "Answer 13");
    assert_grids(book, NO_OVERRIDES,
                 "? the book has answers, but none for puzzle 12 (Puzzles!B3:J11).\n"
                 "puzzle Puzzles!B3:J11\nsolution Answers!B3:J11\n");
}

static void assert_labels_pair(const char *puzzle_label, const char *answer_label, bool are_paired) {
    g_autoptr(Table) book = book_of("A", puzzle_label, "B", answer_label);
    g_hash_table_remove_all(book->properties);
    assert_grids(book, NO_OVERRIDES,
                 are_paired ? "puzzle A!B3:J11\nsolution B!B3:J11 of A!B3:J11\n"
                            : "puzzle A!B3:J11\nsolution B!B3:J11\n");
}

static void plain_labels_of_other_authors_outrank_content(void **state) {
    assert_labels_pair("Puzzle 12", "Answer 12", true);
    assert_labels_pair(" PUZZLE #12 (hard)", "Solution to puzzle no. 12", true);
    assert_labels_pair("Sudoku 12", "Sudoku 12 - answer", true);
    assert_labels_pair("Puzzle 12 (solution on page 40)", "Solution 12", true);
    assert_labels_pair("Puzzle 2", "Solution after step 2", false);
    assert_labels_pair("Puzzle 2", "Answer: page 2", false);
}

static void a_label_may_be_centred_or_be_the_name_of_the_sheet(void **state) {
    g_autoptr(Table) book = book_of("Puzzle 3", "Name:", "B", "");
    g_hash_table_remove_all(book->properties);
    put_text(book->sheets->pdata[1], "F2", "Answer 3");
    assert_grids(book, NO_OVERRIDES, "puzzle 'Puzzle 3'!B3:J11\nsolution B!B3:J11 of 'Puzzle 3'!B3:J11\n");
}

static void chapters_may_each_count_from_one(void **state) {
    g_autoptr(Table) book = book_of("Puzzles", "Puzzle 1", "Answers", "Answer 1");
    put_text(book->sheets->pdata[0], "L2", "Puzzle 1");
    put_grid(book->sheets->pdata[0], "L3", PUZZLE);
    assert_grids(book, NO_OVERRIDES,
                 "? the book has answers, but none for puzzle 1 (Puzzles!B3:J11).\n"
                 "puzzle Puzzles!B3:J11\npuzzle Puzzles!L3:T11\nsolution Answers!B3:J11 of Puzzles!L3:T11\n");
}

static void an_answer_to_another_puzzle_is_named(void **state) {
    g_autoptr(Table) book = book_of("Puzzles", "Puzzle 1", "Answers", "Answer 1");
    put_text(book->sheets->pdata[0], "L2", "Puzzle 2");
    put_grid(book->sheets->pdata[0], "L3", PUZZLE);
    assert_grids(
        book, NO_OVERRIDES,
        "? Answers!B3:J11 is labelled as the answer to puzzle 1, but it solves puzzle 2. The label was believed; "
        "to pair them otherwise, use ‹range› Puzzles!L3:T11 ‹entry› Answers!B3:J11.\n"
        "? the book has answers, but none for puzzle 2 (Puzzles!L3:T11).\n"
        "puzzle Puzzles!B3:J11\npuzzle Puzzles!L3:T11\nsolution Answers!B3:J11 of Puzzles!B3:J11\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_with_more_digits_is_an_entry_grid),
        cmocka_unit_test(a_copy_may_alter_a_given),
        cmocka_unit_test(entries_may_stand_alone),
        cmocka_unit_test(a_solution_joins_only_its_own_puzzle),
        cmocka_unit_test(a_twin_is_an_entry_grid_unless_there_are_other_puzzles),
        cmocka_unit_test(markers_pair_labels_in_any_language),
        cmocka_unit_test(a_marker_outweighs_a_word_that_looks_english),
        cmocka_unit_test(english_labels_need_no_markers),
        cmocka_unit_test(labels_must_have_the_same_number),
        cmocka_unit_test(plain_labels_of_other_authors_outrank_content),
        cmocka_unit_test(a_label_may_be_centred_or_be_the_name_of_the_sheet),
        cmocka_unit_test(chapters_may_each_count_from_one),
        cmocka_unit_test(an_answer_to_another_puzzle_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
