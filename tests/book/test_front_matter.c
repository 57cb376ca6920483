/* A book's first pages. */
#include "book/fixtures.h"

#include "book/front_estimate.h"
#include "support/languages.h"

static BookOptions titled(const char *title) {
    BookOptions options = usual_options();
    options.title = title;
    return options;
}

/* The text need only begin so. */
static void assert_paragraph(const GArray *paragraphs, guint index, int page, double size, const char *start) {
    assert_true(index < paragraphs->len);
    const Paragraph *paragraph = paragraph_at(paragraphs, index);
    if (!g_str_has_prefix(paragraph->text, start))
        fail_msg("Paragraph %u is: %s", index, paragraph->text);
    assert_int_equal(paragraph->page, page);
    assert_float_equal(paragraph->size, size, 0);
}

static void a_title_brings_a_title_page_and_how_to_play(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({200, SUDOKU(9), LEVEL_EASY});
    BookOptions options = titled("Volume 1");
    g_autoptr(BookPlan) plan = book_plan_new(puzzles, &options, A4_AREA, NULL);
    const GArray *paragraphs = plan->front_matter;
    assert_int_equal(paragraphs->len, 6);
    assert_paragraph(paragraphs, 0, 1, 40, "Volume 1");
    assert_paragraph(paragraphs, 1, 1, 13, "200 easy Sudoku puzzles");
    assert_paragraph(paragraphs, 2, 2, 18, "How to play");
    assert_paragraph(paragraphs, 3, 2, 11,
                     "Fill the grid so that every row, column and 3×3 box holds each of the digits 1");
    assert_paragraph(paragraphs, 4, 2, 11, "Take a digit that is given often");
    assert_paragraph(paragraphs, 5, 2, 11, "Every puzzle has exactly one solution");
}

static void an_author_brings_a_copyright_page(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({1, SUDOKU(9)});
    BookOptions options = titled("Volume 1");
    options.author = "100% Press";
    options.year = 2031;
    options.isbn = "978-0-306-40615-7";
    options.is_large_print = true;
    g_autoptr(BookPlan) plan = book_plan_new(puzzles, &options, A4_AREA, NULL);
    const GArray *paragraphs = plan->front_matter;
    assert_paragraph(paragraphs, 2, 1, 18, "Large print");
    assert_paragraph(paragraphs, 3, 1, 20, "100% Press");
    assert_paragraph(paragraphs, 4, 2, 16, "Volume 1");
    assert_paragraph(paragraphs, 5, 2, 16, "Copyright © 2031 100% Press");
    assert_paragraph(paragraphs, 6, 2, 16, "All rights reserved.");
    assert_paragraph(paragraphs, 7, 2, 16, "ISBN 978-0-306-40615-7");
    assert_paragraph(paragraphs, 8, 3, 23, "How to play");
}

static void each_kind_and_size_is_explained_in_order_of_appearance(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({1, DOPPELBLOCK(5)}, {1, SUDOKU(6)}, {1, DOPPELBLOCK(7)}, {1, SUDOKU(9)});
    BookOptions options = titled("Mixed");
    g_autoptr(BookPlan) plan = book_plan_new(puzzles, &options, A4_AREA, NULL);
    const GArray *paragraphs = plan->front_matter;
    assert_int_equal(paragraphs->len, 12);
    assert_paragraph(paragraphs, 4, 2, 13, "Doppelblock");
    assert_paragraph(paragraphs, 5, 2, 11, "5×5: Each row and column holds two blocks and 1 to 3 once each.");
    assert_paragraph(paragraphs, 6, 2, 11, "7×7: Each row and column holds two blocks and 1 to 5 once each.");
    assert_paragraph(paragraphs, 7, 2, 11, "Begin with the extremes");
    assert_paragraph(paragraphs, 9, 2, 11, "6×6: Fill the grid so that every row, column and 2×3 box");
    assert_paragraph(paragraphs, 10, 2, 11, "9×9: Fill the grid so that every row, column and 3×3 box");
}

static void a_long_introduction_runs_on_in_rows_that_a_workbook_can_have(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({1, SUDOKU(9)});
    g_autoptr(GString) text = g_string_new("");
    for (int word = 0; word < 3000; word++)
        g_string_append_printf(text, "%sword%d", word ? " " : "", word);
    BookOptions options = titled("Volume 1");
    options.introduction = text->str;
    g_autoptr(BookPlan) plan = book_plan_new(puzzles, &options, A4_AREA, NULL);
    g_autoptr(GString) printed = g_string_new("");
    for (guint i = 0; i < plan->front_matter->len; i++) {
        const Paragraph *paragraph = paragraph_at(plan->front_matter, i);
        assert_true(paragraph_height(paragraph, A4_AREA.width) <= TALLEST_ROW);
        if (paragraph->part == FRONT_INTRODUCTION && paragraph->role != PARAGRAPH_HEADING) {
            assert_float_equal(paragraph->size, 11, 0);
            g_string_append_printf(printed, "%s%s", printed->len ? " " : "", paragraph->text);
        }
    }
    assert_string_equal(printed->str, text->str);
}

/* Frees the puzzles. */
static void assert_subtitle(const Words *words, GArray *puzzles, const char *wanted) {
    g_autoptr(GArray) own = puzzles;
    BookOptions options = titled("Volume 1");
    options.words = words;
    g_autoptr(BookPlan) plan = book_plan_new(own, &options, A4_AREA, NULL);
    const GArray *paragraphs = plan->front_matter;
    assert_string_equal(paragraph_at(paragraphs, 1)->text, wanted);
}

static void the_subtitle_names_the_kind_and_the_levels(void **state) {
    const Words *words = &english_words;
    assert_subtitle(words, PUZZLES({1, DOPPELBLOCK(6), LEVEL_HARD}), "1 hard Doppelblock puzzle");
    assert_subtitle(words, PUZZLES({1, SUDOKU(9), LEVEL_EASY}, {1, DOPPELBLOCK(6), LEVEL_EASY}), "2 easy puzzles");
    assert_subtitle(words, PUZZLES({2, SUDOKU(9), LEVEL_HARD}, {1, SUDOKU(6), LEVEL_EASY}),
                    "3 Sudoku puzzles, from easy to hard");
    assert_subtitle(words, PUZZLES({2, SUDOKU(9), LEVEL_BEGINNER}, {2, DOPPELBLOCK(6), LEVEL_EXPERT}),
                    "4 puzzles, from beginner to expert");
}

static void a_translated_subtitle_has_its_own_order_and_plurals(void **state) {
    static const Translation polish[] = {
        {NULL, "%d %s %s puzzle", {"%1$d zadanie %3$s (%2$s)", "%1$d zadania %3$s (%2$s)", "%1$d zadań %3$s (%2$s)"}},
        {"level", "easy", {"łatwy"}},
        {"level of several puzzles", "easy", {"łatwe"}},
        {0},
    };
    Words words = language_of(polish);
    assert_subtitle(&words, PUZZLES({1, SUDOKU(9), LEVEL_EASY}), "1 zadanie Sudoku (łatwy)");
    assert_subtitle(&words, PUZZLES({22, SUDOKU(9), LEVEL_EASY}), "22 zadania Sudoku (łatwe)");
    assert_subtitle(&words, PUZZLES({12, SUDOKU(9), LEVEL_EASY}), "12 zadań Sudoku (łatwe)");
}

static void assert_last_paragraph(Level hardest, bool has_answers, const char *wanted) {
    g_autoptr(GArray) puzzles = PUZZLES({1, SUDOKU(9), hardest}, {1, SUDOKU(9), LEVEL_EASY});
    BookOptions options = titled("Volume 1");
    options.has_answers = has_answers;
    g_autoptr(BookPlan) plan = book_plan_new(puzzles, &options, A4_AREA, NULL);
    const GArray *paragraphs = plan->front_matter;
    assert_string_equal(paragraph_at(paragraphs, paragraphs->len - 1)->text, wanted);
}

static void the_book_promises_only_what_is_true(void **state) {
    assert_last_paragraph(LEVEL_EXPERT, true,
                          "Every puzzle has exactly one solution, and none needs a guess. "
                          "The page of its answer is printed under it.");
    assert_last_paragraph(LEVEL_EXPERT, false, "Every puzzle has exactly one solution, and none needs a guess.");
    assert_last_paragraph(LEVEL_EXTREME, true,
                          "Every puzzle has exactly one solution. The page of its answer is printed under it.");
    assert_last_paragraph(LEVEL_EXTREME, false, "Every puzzle has exactly one solution.");
}

static void a_paragraph_is_measured_in_characters_and_whole_lines(void **state) {
    /* At 10 pt a character counts as 6 pt wide and a line as 12.5 pt high, and 3 pt are added. */
    assert_float_equal(paragraph_height(&(Paragraph){.text = "ääääääääää", .size = 10}, 61), 15.5, 0);
    assert_float_equal(paragraph_height(&(Paragraph){.text = "aaaaaaaaaaa", .size = 10}, 61), 28, 0);
}

static void only_the_page_that_overflows_is_shrunk(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({1, SUDOKU(9)});
    g_autofree char *title = g_strnfill(700, 'A');
    BookOptions options = titled(title);
    g_autoptr(BookPlan) plan = book_plan_new(puzzles, &options, A4_AREA, NULL);
    const GArray *paragraphs = plan->front_matter;
    /* From 24 pt and 13 pt, in two steps. */
    assert_paragraph(paragraphs, 0, 1, 20, title);
    assert_paragraph(paragraphs, 1, 1, 11, "1 beginner Sudoku puzzle");
    assert_paragraph(paragraphs, 3, 2, 11, "Fill the grid");
}

static void a_title_that_cannot_fit_is_refused(void **state) {
    g_autoptr(GArray) puzzles = PUZZLES({1, SUDOKU(9)});
    g_autofree char *title = g_strnfill(10000, 'A');
    BookOptions options = titled(title);
    GError *error = NULL;
    assert_null(book_plan_new(puzzles, &options, A4_AREA, &error));
    assert_failure(
        &error, FAIL_DOES_NOT_FIT, "title",
        "the front pages would need type under 7 pt on a4. Use larger paper or a shorter title, or leave out ‹title›.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_title_brings_a_title_page_and_how_to_play),
        cmocka_unit_test(an_author_brings_a_copyright_page),
        cmocka_unit_test(each_kind_and_size_is_explained_in_order_of_appearance),
        cmocka_unit_test(a_long_introduction_runs_on_in_rows_that_a_workbook_can_have),
        cmocka_unit_test(the_subtitle_names_the_kind_and_the_levels),
        cmocka_unit_test(a_translated_subtitle_has_its_own_order_and_plurals),
        cmocka_unit_test(the_book_promises_only_what_is_true),
        cmocka_unit_test(a_paragraph_is_measured_in_characters_and_whole_lines),
        cmocka_unit_test(only_the_page_that_overflows_is_shrunk),
        cmocka_unit_test(a_title_that_cannot_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
