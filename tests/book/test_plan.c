/* What stands on which page. On A4 a page has 4 puzzles of 9x9, or 12 of their answers. */
#include "book/fixtures.h"

#include "book/labels.h"
#include "model/symbol_set.h"

static BookPlan *plan_of(const GArray *puzzles, const BookOptions *options) {
    BookPlan *plan = book_plan_new(puzzles, options, A4_AREA, NULL);
    assert_non_null(plan);
    return plan;
}

/* Each section as its heading, its puzzles counted from 1, and its pages. Frees the puzzles. */
static void assert_sections(GArray *puzzles, const BookOptions *options, int pages, const char *wanted) {
    g_autoptr(GArray) own = puzzles;
    g_autoptr(BookPlan) plan = plan_of(own, options);
    GString *outline = g_string_new("");
    for (guint i = 0; i < plan->sections->len; i++) {
        const Section *section = book_plan_section(plan, i);
        guint end = section->first + section->count;
        g_string_append_printf(outline, "%s%s %u-%u on %d-%d", i ? "; " : "", section->heading, section->first + 1, end,
                               section->first_page, section_page_of(section, end - 1));
    }
    assert_new_text(g_string_free(outline, FALSE), wanted);
    assert_int_equal(plan->pages, pages);
}

static void a_last_page_is_full_or_partly_filled_but_never_empty(void **state) {
    BookOptions options = usual_options();
    assert_sections(PUZZLES({1, SUDOKU(9)}), &options, 2, "Puzzles 1-1 on 1-1; Answers 1-1 on 2-2");
    assert_sections(PUZZLES({4, SUDOKU(9)}), &options, 2, "Puzzles 1-4 on 1-1; Answers 1-4 on 2-2");
    assert_sections(PUZZLES({5, SUDOKU(9)}), &options, 3, "Puzzles 1-5 on 1-2; Answers 1-5 on 3-3");
    assert_sections(PUZZLES({12, SUDOKU(9)}), &options, 4, "Puzzles 1-12 on 1-3; Answers 1-12 on 4-4");
    assert_sections(PUZZLES({13, SUDOKU(9)}), &options, 6, "Puzzles 1-13 on 1-4; Answers 1-13 on 5-6");
}

static void no_puzzles_make_no_pages(void **state) {
    BookOptions options = usual_options();
    assert_sections(PUZZLES({0}), &options, 0, "");
}

static void levels_share_pages_unless_there_are_chapters(void **state) {
    g_autoptr(GArray) puzzles =
        PUZZLES({5, SUDOKU(9), LEVEL_EASY}, {1, SUDOKU(9), LEVEL_MEDIUM}, {8, SUDOKU(9), LEVEL_HARD});
    BookOptions options = usual_options();
    assert_sections(g_array_ref(puzzles), &options, 6, "Puzzles 1-14 on 1-4; Answers 1-14 on 5-6");
    options.has_chapters = true;
    assert_sections(g_array_ref(puzzles), &options, 7,
                    "Easy 1-5 on 1-2; Medium 6-6 on 3-3; Hard 7-14 on 4-5; Answers 1-14 on 6-7");
}

static void each_change_of_shape_begins_a_page(void **state) {
    BookOptions options = usual_options();
    Shape tall_boxes = {KIND_SUDOKU, 6, 3, 2, 0};
    assert_sections(
        PUZZLES({7, SUDOKU(6)}, {1, tall_boxes}, {1, DOPPELBLOCK(6)}, {2, SUDOKU(6)}), &options, 9,
        "Sudoku 1-7 on 1-2; Sudoku 8-8 on 3-3; Doppelblock 9-9 on 4-4; Sudoku 10-11 on 5-5; Answers · Sudoku 1-7 on "
        "6-6; Answers · Sudoku 8-8 on 7-7; Answers · Doppelblock 9-9 on 8-8; Answers · Sudoku 10-11 on 9-9");
}

static void chapters_of_one_level_are_told_apart_by_kind_and_size(void **state) {
    BookOptions options = usual_options();
    options.has_chapters = true;
    options.has_answers = false;
    assert_sections(PUZZLES({1, SUDOKU(4)}, {1, SUDOKU(9)}, {1, DOPPELBLOCK(6)}, {1, SUDOKU(4)}), &options, 4,
                    "Sudoku 4×4 · Beginner 1-1 on 1-1; Sudoku 9×9 · Beginner 2-2 on 2-2; Doppelblock · Beginner 3-3 on "
                    "3-3; Sudoku 4×4 · Beginner 4-4 on 4-4");
}

static void chapters_that_are_asked_for_keep_their_names_and_layouts(void **state) {
    const Chapter asked[] = {{"Warming up", 3, 1}, {NULL, 5}, {"All sorts", 2}};
    g_autoptr(GArray) chapters = g_array_new(FALSE, FALSE, sizeof(Chapter));
    g_array_append_vals(chapters, asked, G_N_ELEMENTS(asked));
    BookOptions options = usual_options();
    options.chapters = chapters;
    assert_sections(PUZZLES({9, SUDOKU(9), LEVEL_EASY}, {1, SUDOKU(6), LEVEL_HARD}), &options, 9,
                    "Warming up 1-3 on 1-3; Sudoku 9×9 · Easy 4-8 on 4-5; All sorts 9-9 on 6-6; All sorts 10-10 on "
                    "7-7; Answers · Sudoku 9×9 1-9 on 8-8; Answers · Sudoku 6×6 10-10 on 9-9");
}

static void answers_can_be_left_out_or_stand_alone(void **state) {
    BookOptions options = usual_options();
    options.has_only_answers = true;
    assert_sections(PUZZLES({13, SUDOKU(9)}), &options, 2, "Answers 1-13 on 1-2");
    options.has_only_answers = false;
    options.has_answers = false;
    assert_sections(PUZZLES({13, SUDOKU(9)}), &options, 4, "Puzzles 1-13 on 1-4");
}

static void the_front_matter_counts_among_the_pages(void **state) {
    BookOptions options = usual_options();
    options.title = "Volume 1";
    assert_sections(PUZZLES({5, SUDOKU(9)}), &options, 5, "Puzzles 1-5 on 3-4; Answers 1-5 on 5-5");
    options.author = "Sample Press";
    assert_sections(PUZZLES({5, SUDOKU(9)}), &options, 6, "Puzzles 1-5 on 4-5; Answers 1-5 on 6-6");
}

static void pupils_of_one_name_have_pages_of_their_own(void **state) {
    char first[] = "Al";
    char second[] = "Al";
    const Caption captions[] = {{first}, {first}, {second}};
    BookOptions options = usual_options();
    options.captions = captions;
    options.title = "A class has no front matter";
    options.has_answers = false;
    assert_sections(PUZZLES({3, SUDOKU(9)}), &options, 2, "Al 1-2 on 1-1; Al 3-3 on 2-2");
}

static void one_section_that_does_not_fit_fails_the_plan(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({1, SUDOKU(4)}, {1, SUDOKU(16)});
    BookOptions options = usual_options();
    options.per_page = 6;
    GError *error = NULL;
    assert_null(book_plan_new(puzzles, &options, A5_AREA, &error));
    assert_failure(&error, FAIL_DOES_NOT_FIT, "per-page", NULL);
}

static void labels_give_the_number_the_level_and_the_answers_page(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({12, SUDOKU(9), LEVEL_EASY}, {1, SUDOKU(9), LEVEL_EXPERT});
    BookOptions options = usual_options();
    options.start_number = 51;
    g_autoptr(BookPlan) plan = plan_of(puzzles, &options);
    const Section *section = book_plan_section(plan, 0);
    assert_new_text(label_above_grid(plan, section, 0, true), "Puzzle 51 · Easy");
    assert_new_text(label_above_grid(plan, section, 12, true), "Puzzle 63 · Expert");
    assert_new_text(label_below_grid(plan, section, 0), "Answer: page 5");
    assert_new_text(label_below_grid(plan, section, 11), "Answer: page 5");
    assert_new_text(label_below_grid(plan, section, 12), "Answer: page 6");
    const Section *answers = book_plan_section(plan, 1);
    assert_new_text(label_above_grid(plan, answers, 12, true), "Answer 63");
    assert_null(label_below_grid(plan, answers, 12));
}

static void without_answers_nothing_stands_below_a_grid(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({1, SUDOKU(9)});
    BookOptions options = usual_options();
    options.has_answers = false;
    g_autoptr(BookPlan) plan = plan_of(puzzles, &options);
    assert_int_equal(plan->answer_pages[0], 0);
    assert_null(label_below_grid(plan, book_plan_section(plan, 0), 0));
}

static void captions_replace_the_labels_and_bring_the_rules(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({1, SUDOKU(6)});
    BookOptions options = usual_options();
    options.captions = &(Caption){"Al", "First task", "K7-Q2"};
    g_autoptr(BookPlan) plan = plan_of(puzzles, &options);
    const Section *section = book_plan_section(plan, 0);
    assert_new_text(label_above_grid(plan, section, 0, true), "First task");
    assert_new_text(label_below_grid(plan, section, 0), "K7-Q2");
    assert_null(section->footnote);
    assert_string_equal(
        section->head.instructions.text,
        "Write a number from 1 to 6 in each empty square. Every row, column and box needs each number once.");
}

static void only_puzzles_with_clues_outside_have_their_rules_at_the_foot(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({1, SUDOKU(9)}, {1, DOPPELBLOCK(6)});
    BookOptions options = usual_options();
    g_autoptr(BookPlan) plan = plan_of(puzzles, &options);
    assert_null(book_plan_section(plan, 0)->footnote);
    assert_float_equal(book_plan_section(plan, 0)->arrangement.slot_height, 693.6 / 2, 0.001);
    assert_string_equal(
        book_plan_section(plan, 1)->footnote,
        "Each row and column holds two blocks and 1 to 4 once each. A clue is the sum between its line's blocks.");
    assert_float_equal(book_plan_section(plan, 1)->arrangement.slot_height, (693.6 - 21) / 3, 0.001);
    assert_null(book_plan_section(plan, 3)->footnote);
}

static void symbols_have_a_legend_under_puzzles_and_answers(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({1, SUDOKU(4)});
    g_autoptr(SymbolSet) letters = symbol_set_parse("letters", NULL);
    BookOptions options = usual_options();
    options.symbols = &letters->symbols;
    g_autoptr(BookPlan) plan = plan_of(puzzles, &options);
    for (guint i = 0; i < 2; i++) {
        assert_true(book_plan_section(plan, i)->has_legend);
        assert_string_equal(book_plan_section(plan, i)->footnote, "Symbols: A B C D");
    }
}

static void a_puzzle_is_drawn_with_its_givens_and_an_answer_in_full(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({1, SUDOKU(4)});
    Analysis second = analysis_of(&(Puzzle){grid_from("2...41323421...3"), grid_from("2314413234211243")});
    g_array_append_val(puzzles, second);
    BookOptions options = usual_options();
    g_autoptr(BookPlan) plan = plan_of(puzzles, &options);
    Drawing drawing;
    book_plan_draw(plan, book_plan_section(plan, 0), 1, &drawing);
    assert_int_equal(drawing_square(&drawing, 0, 0)->value, 2);
    assert_int_equal(drawing_square(&drawing, 0, 1)->value, 0);
    book_plan_draw(plan, book_plan_section(plan, 1), 1, &drawing);
    assert_int_equal(drawing_square(&drawing, 0, 1)->value, 3);
    assert_false(drawing_square(&drawing, 0, 1)->is_given);
}

static void chapters_go_by_shape_then_level_then_effort(void **state) {
    const Analysis in_order[] = {
        {.givens.shape = SUDOKU(6), .grade.level = LEVEL_HARD, .effort = 90},
        {.givens.shape = SUDOKU(9), .grade.level = LEVEL_EASY, .effort = 50.1},
        {.givens.shape = SUDOKU(9), .grade.level = LEVEL_EASY, .effort = 50.2},
        {.givens.shape = SUDOKU(9), .grade.level = LEVEL_MEDIUM, .effort = 20},
        {.givens.shape = DOPPELBLOCK(4), .grade.level = LEVEL_BEGINNER, .effort = 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(in_order); i++) {
        assert_int_equal(book_order(&in_order[i], &in_order[i]), 0);
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_true(book_order(&in_order[earlier], &in_order[i]) < 0);
            assert_true(book_order(&in_order[i], &in_order[earlier]) > 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_last_page_is_full_or_partly_filled_but_never_empty),
        cmocka_unit_test(no_puzzles_make_no_pages),
        cmocka_unit_test(levels_share_pages_unless_there_are_chapters),
        cmocka_unit_test(each_change_of_shape_begins_a_page),
        cmocka_unit_test(chapters_of_one_level_are_told_apart_by_kind_and_size),
        cmocka_unit_test(chapters_that_are_asked_for_keep_their_names_and_layouts),
        cmocka_unit_test(answers_can_be_left_out_or_stand_alone),
        cmocka_unit_test(the_front_matter_counts_among_the_pages),
        cmocka_unit_test(pupils_of_one_name_have_pages_of_their_own),
        cmocka_unit_test(one_section_that_does_not_fit_fails_the_plan),
        cmocka_unit_test(labels_give_the_number_the_level_and_the_answers_page),
        cmocka_unit_test(without_answers_nothing_stands_below_a_grid),
        cmocka_unit_test(captions_replace_the_labels_and_bring_the_rules),
        cmocka_unit_test(only_puzzles_with_clues_outside_have_their_rules_at_the_foot),
        cmocka_unit_test(symbols_have_a_legend_under_puzzles_and_answers),
        cmocka_unit_test(a_puzzle_is_drawn_with_its_givens_and_an_answer_in_full),
        cmocka_unit_test(chapters_go_by_shape_then_level_then_effort),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
