/* The language and the way of writing numbers belong to a job, and what it stores is read back in any other. */

#include "jobs/jobs.h"
#include "language/own_words.h"
#include "support/languages.h"

#include <locale.h>

/* Every sentence in ideographs, as the text of a file of words. */
static const char *ideographs_file(void) {
    g_autoptr(Catalogue) catalogue = catalogue_new("qps");
    for (guint i = 0; i < catalogue->entries->len; i++) {
        CatalogueEntry *entry = &g_array_index(catalogue->entries, CatalogueEntry, i);
        const char *english = entry->sentence.plural ? entry->sentence.plural : entry->sentence.english;
        const char *translation = translate_to_ideographs((Sentence){.english = english}, 1, NULL);
        entry->rule = catalogue->rule;
        if (placeholders_check(english, translation, entry->use, NULL))
            entry->forms[0] = entry->forms[1] = translation;
    }
    g_autofree char *file = own_words_file(catalogue);
    return g_intern_string(file);
}

static Transcript *job_in_ideographs(const char *words) {
    g_autofree char *with_file = g_strconcat(words, " words=ideographs.po messages=en", NULL);
    Transcript *transcript = transcript_new(with_file);
    transcript_provide_text(transcript, "ideographs.po", ideographs_file());
    return transcript;
}

static char *results_of(const char *words, GBytes *workbook) {
    g_autoptr(Transcript) run = transcript_new(words);
    transcript_provide(run, "in.xlsx", workbook);
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_DONE);
    return g_strdup(run->results->str);
}

static void a_book_in_any_language_reads_as_the_english_one(void **state) {
    static const char *const orders[] = {"count=7", "count=3 size=6 symbols=letters", "count=3 kind=doppelblock",
                                         "count=2 size=4 layout=play"};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autofree char *words = g_strdup_printf("generate seed=5 output=book.xlsx %s", orders[i]);
        g_autoptr(Transcript) english = job_done(words, NULL, SHEETDOKU_DONE);
        g_autoptr(Transcript) other = job_in_ideographs(words);
        assert_int_equal(sheetdoku_job_run(other->job), SHEETDOKU_DONE);
        GBytes *english_book = transcript_file(english, "book.xlsx"), *other_book = transcript_file(other, "book.xlsx");
        assert_false(g_bytes_equal(english_book, other_book));

        g_autofree char *expected = results_of("convert in.xlsx", english_book);
        g_autofree char *puzzles = results_of("convert in.xlsx", other_book);
        assert_string_equal(puzzles, expected);
    }
}

static void a_class_in_any_language_is_marked(void **state) {
    g_autoptr(Transcript) set = job_in_ideographs("class pupils.txt output=week size=6 seed=1");
    transcript_provide_text(set, "pupils.txt", "Ada\nBen\n");
    assert_int_equal(sheetdoku_job_run(set->job), SHEETDOKU_DONE);

    g_autoptr(Transcript) solved = transcript_new("solve in.xlsx output=done.xlsx");
    transcript_provide(solved, "in.xlsx", transcript_file(set, "week/pupils/Ben.xlsx"));
    assert_int_equal(sheetdoku_job_run(solved->job), SHEETDOKU_DONE);

    g_autoptr(Transcript) marked = transcript_new("mark done.xlsx key=key.xlsx language=en");
    transcript_provide(marked, "done.xlsx", transcript_file(solved, "done.xlsx"));
    transcript_provide(marked, "key.xlsx", transcript_file(set, "week/key.xlsx"));
    assert_int_equal(sheetdoku_job_run(marked->job), SHEETDOKU_FOUND_FAULTS);
    assert_string_equal(marked->results->str, "Ada: missing\nBen: solved, 20 of 20 right\n");
}

static void one_jobs_language_is_not_anothers(void **state) {
    g_autoptr(Transcript) other = job_in_ideographs("hint in.txt");
    transcript_provide_text(other, "in.txt", MINI_PUZZLE);
    assert_int_equal(sheetdoku_job_run(other->job), SHEETDOKU_DONE);
    g_autoptr(Transcript) english = job_done("hint in.txt", MINI_PUZZLE, SHEETDOKU_DONE);
    assert_non_null(strstr(other->results->str, "字"));
    assert_null(strstr(english->results->str, "字"));
}

/* Builds a German locale in `folder`, since a machine need not have one. */
static void use_decimal_commas(const char *folder) {
    g_autofree char *command = g_strdup_printf("localedef -i de_DE -f UTF-8 '%s/de_DE.UTF-8'", folder);
    assert_true(g_spawn_command_line_sync(command, NULL, NULL, NULL, NULL));
    g_setenv("LOCPATH", folder, TRUE);
    assert_non_null(setlocale(LC_NUMERIC, "de_DE.UTF-8"));
    g_unsetenv("LOCPATH");
    remove_tree(path_in(folder, "de_DE.UTF-8"));
}

static void the_callers_decimal_comma_reaches_no_output(void **state) {
    const char *words = "generate seed=5 count=2 output=book.xlsx output=list.csv";
    g_autoptr(Transcript) usual = job_done(words, NULL, SHEETDOKU_DONE);
    use_decimal_commas(test_folder);
    g_autoptr(Transcript) german = job_done(words, NULL, SHEETDOKU_DONE);
    assert_string_equal(localeconv()->decimal_point, ",");
    setlocale(LC_NUMERIC, "C");
    assert_true(g_bytes_equal(transcript_file(usual, "book.xlsx"), transcript_file(german, "book.xlsx")));
    assert_true(g_bytes_equal(transcript_file(usual, "list.csv"), transcript_file(german, "list.csv")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_book_in_any_language_reads_as_the_english_one),
        cmocka_unit_test(a_class_in_any_language_is_marked),
        cmocka_unit_test(one_jobs_language_is_not_anothers),
        cmocka_unit_test(the_callers_decimal_comma_reaches_no_output),
    };
    return cmocka_run_group_tests(tests, enter_empty_folder, leave_empty_folder);
}
