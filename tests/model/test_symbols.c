/* How grids spell their values: the usual symbols, named sets, a user's list, and the legend. */
#include "support/assertions.h"
#include "support/languages.h"

#include "engine/kinds.h"
#include "model/stored_symbols.h"

static void assert_spelt(const Symbols *symbols, int count, const char *wanted) {
    assert_string_equal(symbols->text[0], "");
    GString *list = g_string_new(symbols->text[1]);
    for (int value = 2; value <= count; value++)
        g_string_append_printf(list, " %s", symbols->text[value]);
    assert_new_text(g_string_free(list, FALSE), wanted);
}

static const Symbols *usual_for(KindId kind, int size) {
    return symbols_usual(kind_by_id(kind)->shape(size));
}

static void the_usual_symbols_are_numbers_and_a_block(void **state) {
    assert_spelt(usual_for(KIND_SUDOKU, 16), 16, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16");
    assert_null(usual_for(KIND_SUDOKU, 9)->alias);
    assert_spelt(usual_for(KIND_DOPPELBLOCK, 3), 2, "1 #");
    assert_spelt(usual_for(KIND_DOPPELBLOCK, 6), 5, "1 2 3 4 #");
    assert_spelt(usual_for(KIND_DOPPELBLOCK, 10), 9, "1 2 3 4 5 6 7 8 #");
    assert_string_equal(usual_for(KIND_DOPPELBLOCK, 6)->alias, "X");
}

static void a_symbol_is_a_number_only_if_it_is_its_own_value(void **state) {
    assert_int_equal(symbols_number(&symbols_numbers, 16), 16);
    assert_int_equal(symbols_number(&symbols_alphanumeric, 9), 9);
    assert_int_equal(symbols_number(&symbols_alphanumeric, 10), 0);
    assert_int_equal(symbols_number(&symbols_hexadecimal, 16), 0);
    assert_int_equal(symbols_number(usual_for(KIND_DOPPELBLOCK, 6), 5), 0);
    g_autoptr(SymbolSet) set = symbol_set_parse("1,3,2,4", NULL);
    assert_int_equal(symbols_number(&set->symbols, 2), 0);
    assert_int_equal(symbols_number(&set->symbols, 4), 4);
}

static void width_and_letters_count_only_the_symbols_in_use(void **state) {
    assert_int_equal(symbols_width(&symbols_numbers, 9), 1);
    assert_int_equal(symbols_width(&symbols_numbers, 10), 2);
    assert_false(symbols_have_letters(&symbols_alphanumeric, 9));
    assert_true(symbols_have_letters(&symbols_alphanumeric, 10));
    assert_true(symbols_have_letters(usual_for(KIND_DOPPELBLOCK, 6), 5));
    g_autoptr(SymbolSet) set = symbol_set_parse("●,●●●,1ж,4", NULL);
    assert_int_equal(symbols_width(&set->symbols, 4), 3);
    assert_false(symbols_have_letters(&set->symbols, 2));
    assert_true(symbols_have_letters(&set->symbols, 3));
}

static void symbols_that_a_spreadsheet_would_convert_are_known(void **state) {
    const char *const symbols[] = {"1/2", "01", "1e3", "true", "FALSE", "=a", "50%", "๕"};
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        g_autofree char *list = g_strdup_printf("A,B,cat,%s", symbols[i]);
        g_autoptr(SymbolSet) set = symbol_set_parse(list, NULL);
        assert_true(symbols_look_like_values(&set->symbols, 4));
        assert_false(symbols_look_like_values(&set->symbols, 3));
    }
    assert_false(symbols_look_like_values(&symbols_numbers, 9));
}

static void only_values_from_10_have_another_spelling(void **state) {
    assert_null(symbols_other_spelling(&symbols_numbers, 9));
    assert_ptr_equal(symbols_other_spelling(&symbols_numbers, 12), &symbols_alphanumeric);
    assert_ptr_equal(symbols_other_spelling(&symbols_hexadecimal, 16), &symbols_numbers);
    g_autoptr(SymbolSet) letters = symbol_set_parse("letters", NULL);
    assert_null(symbols_other_spelling(&letters->symbols, 16));
}

static void assert_named_set(const char *name, bool has_fills, const char *wanted) {
    g_autoptr(SymbolSet) set = symbol_set_parse(name, NULL);
    assert_int_equal(set->count, 0);
    assert_int_equal(set->symbols.fills != NULL, has_fills);
    assert_spelt(&set->symbols, MAX_SIZE, wanted);
}

static void a_named_set_serves_every_size(void **state) {
    assert_named_set("letters", false, "A B C D E F G H I J K L M N O P");
    assert_named_set("SHAPES", false, "● ☐ ▲ ✩ ✖ ♡ ➜ ☾ ☀ ○ ♪ △ ☂ ✿ ▼ ◐");
    assert_named_set("old-shapes", false, "● ■ ▲ ◆ ★ ♥ ♣ ♠ ✚ ○ □ △ ◇ ☆ ▼ ◐");
    assert_named_set("colours", true, "R B Y G O P T S M L I C V A F K");
    assert_named_set("Colors", true, "R B Y G O P T S M L I C V A F K");
}

static void no_shape_has_moved_from_its_old_place(void **state) {
    g_autoptr(SymbolSet) shapes = symbol_set_parse(SYMBOLS_SHAPES, NULL);
    g_autoptr(SymbolSet) old = symbol_set_parse(SYMBOLS_OLD_SHAPES, NULL);
    assert_true(symbols_are_shapes(&shapes->symbols));
    assert_false(symbols_are_shapes(&old->symbols));
    for (int value = 1; value <= MAX_SIZE; value++) {
        assert_string_equal(old->symbols.text[value], symbols_old_shapes.text[value]);
        for (int other = 1; other <= MAX_SIZE; other++)
            assert_true(other == value || !g_str_equal(shapes->symbols.text[value], old->symbols.text[other]));
    }
}

static void a_set_of_pictures_names_each_and_is_stored_by_its_name(void **state) {
    const char *const names[] = {"animals", "fruit", "vehicles"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(SymbolSet) set = symbol_set_from_stored(names[i], NULL);
        assert_true(symbol_set_suits(set, 9) && !symbol_set_suits(set, 12));
        for (int value = 1; value <= 9; value++)
            assert_true(g_ascii_isalpha(*symbols_word(&english_words, &set->symbols, value)));
        assert_new_text(symbols_to_stored(&set->symbols), names[i]);
    }
}

static void a_list_is_trimmed_and_gives_the_size(void **state) {
    g_autoptr(SymbolSet) set = symbol_set_parse("C, a ,T,12345678", NULL);
    assert_int_equal(set->count, 4);
    assert_spelt(&set->symbols, 4, "C a T 12345678");
    assert_string_equal(set->symbols.text[5], "");
    g_autoptr(SymbolSet) spaced = symbol_set_from_list("do re mi fa so la", " ", NULL);
    assert_int_equal(spaced->count, 6);
    assert_spelt(&spaced->symbols, 6, "do re mi fa so la");
}

static void assert_refused(const char *list, const char *message_start) {
    GError *error = NULL;
    assert_null(symbol_set_parse(list, &error));
    if (!g_str_has_prefix(error->message, message_start))
        fail_msg("%s gave: %s", list, error->message);
    assert_failure(&error, FAIL_USAGE, "symbols", NULL);
}

static void a_list_must_be_as_long_as_some_size(void **state) {
    const char *const lists[] = {"", "planets", "A,B,C", "A,B,C,D,E", "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R"};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        assert_refused(lists[i], "‹symbols› takes letters, shapes, colours, animals");
}

static void a_symbol_that_formulas_could_not_match_is_named(void **state) {
    const char *const symbols[] = {"A", "a", "", "x y", "x\ty", "123456789", "|", "\"", "(", ")", "🐱", "ß"};
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        g_autofree char *list = g_strdup_printf("A,B,C,%s", symbols[i]);
        g_autofree char *message = g_strdup_printf("\"%s\" cannot be a symbol.", symbols[i]);
        assert_refused(list, message);
    }
}

static void the_legend_lists_the_symbols_in_use(void **state) {
    g_autoptr(SymbolSet) letters = symbol_set_parse("letters", NULL);
    assert_new_text(symbols_legend(&english_words, &letters->symbols, 6), "Symbols: A B C D E F");
    g_autoptr(SymbolSet) colours = symbol_set_parse("colours", NULL);
    assert_new_text(symbols_legend(&english_words, &colours->symbols, 4),
                    "Symbols: R B Y G (red, blue, yellow, green)");
}

static void a_translated_legend_keeps_what_a_reader_relies_on(void **state) {
    static const Translation japanese[] = {
        {NULL, "Symbols", {"記号"}},
        {NULL, "%s, %s", {"%s、%s"}},
        {"colour", "red", {"赤"}},
        {"colour", "blue", {"青"}},
        {"colour", "yellow", {"黄"}},
        {"colour", "green", {"緑"}},
        {0},
    };
    Words words = language_of(japanese);
    g_autoptr(SymbolSet) colours = symbol_set_parse("colours", NULL);
    assert_new_text(symbols_legend(&words, &colours->symbols, 4), "記号: R B Y G (赤、青、黄、緑)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_symbols_are_numbers_and_a_block),
        cmocka_unit_test(a_symbol_is_a_number_only_if_it_is_its_own_value),
        cmocka_unit_test(width_and_letters_count_only_the_symbols_in_use),
        cmocka_unit_test(symbols_that_a_spreadsheet_would_convert_are_known),
        cmocka_unit_test(only_values_from_10_have_another_spelling),
        cmocka_unit_test(a_named_set_serves_every_size),
        cmocka_unit_test(no_shape_has_moved_from_its_old_place),
        cmocka_unit_test(a_set_of_pictures_names_each_and_is_stored_by_its_name),
        cmocka_unit_test(a_list_is_trimmed_and_gives_the_size),
        cmocka_unit_test(a_list_must_be_as_long_as_some_size),
        cmocka_unit_test(a_symbol_that_formulas_could_not_match_is_named),
        cmocka_unit_test(the_legend_lists_the_symbols_in_use),
        cmocka_unit_test(a_translated_legend_keeps_what_a_reader_relies_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
