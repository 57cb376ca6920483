/* A job's words: sentences, their contexts and plural forms, and the spelling of options. */
#include "support/assertions.h"
#include "support/languages.h"

#include "base/string_pool.h"

static const Translation polish[] = {
    {NULL, "Answers", {"Odpowiedzi"}},
    {"heading", "Answers", {"Rozwiązania"}},
    {NULL, "%d square", {"%d pole", "%d pola", "%d pól"}},
    {0},
};

static char *squares_in(const Words *words, int count) {
    return g_strdup_printf(TR_PLURAL(words, "%d square", "%d squares", count), count);
}

static void english_has_a_singular_for_one_alone(void **state) {
    assert_string_equal(TR_CONTEXT(&english_words, "heading", "Answers"), "Answers");
    assert_new_text(squares_in(&english_words, 0), "0 squares");
    assert_new_text(squares_in(&english_words, 1), "1 square");
    assert_new_text(squares_in(&english_words, 21), "21 squares");
}

static void a_context_tells_equal_english_apart(void **state) {
    Words words = language_of(polish);
    assert_string_equal(TR(&words, "Answers"), "Odpowiedzi");
    assert_string_equal(TR_CONTEXT(&words, "heading", "Answers"), "Rozwiązania");
    assert_string_equal(TR_CONTEXT(&words, "sheet name", "Answers"), "Answers");
}

static void a_language_chooses_among_its_own_plural_forms(void **state) {
    Words words = language_of(polish);
    assert_new_text(squares_in(&words, 1), "1 pole");
    assert_new_text(squares_in(&words, 3), "3 pola");
    assert_new_text(squares_in(&words, 12), "12 pól");
    assert_new_text(squares_in(&words, 22), "22 pola");
    assert_new_text(squares_in(&english_words, 22), "22 squares");
}

static void what_is_not_translated_stays_english(void **state) {
    Words words = language_of(polish);
    assert_string_equal(TR(&words, "Puzzles"), "Puzzles");
    assert_string_equal(TR_PLURAL(&words, "a row", "rows", 1), "a row");
    assert_string_equal(TR_PLURAL(&words, "a row", "rows", 5), "rows");
}

static void options_are_spelt_as_the_user_knows_them(void **state) {
    g_autoptr(GHashTable) spellings = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(spellings, "per-page", "--per-page");
    g_hash_table_insert(spellings, "output", "-o");
    Words words = {.option_spellings = spellings};
    assert_new_text(words_spell_options(&words, "Use ‹per-page› 2 with ‹output›"), "Use --per-page 2 with -o");
    assert_new_text(words_spell_options(&words, "‹unknown› ‹› ‹output ‹‹output›› ‹"), "‹unknown› ‹› ‹output ‹-o› ‹");
    assert_new_text(words_spell_options(&english_words, "Add ‹output›."), "Add ‹output›.");
}

static void a_pool_keeps_its_texts_as_it_grows(void **state) {
    g_autoptr(StringPool) pool = pool_new();
    const char *first = pool_printf(pool, "row %d", 7);
    assert_int_equal(strlen(pool_printf(pool, "%*s", 100000, first)), 100000);
    assert_string_equal(pool_printf(pool, "%s, %s", first, first), "row 7, row 7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_has_a_singular_for_one_alone),
        cmocka_unit_test(a_context_tells_equal_english_apart),
        cmocka_unit_test(a_language_chooses_among_its_own_plural_forms),
        cmocka_unit_test(what_is_not_translated_stays_english),
        cmocka_unit_test(options_are_spelt_as_the_user_knows_them),
        cmocka_unit_test(a_pool_keeps_its_texts_as_it_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
