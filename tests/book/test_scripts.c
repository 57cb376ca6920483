/* The direction of a text, and the marks that keep its parts in order. */
#include "support/unit.h"

#include "book/scripts.h"

/* With [ and ] for the marks. */
static void assert_formulas(const char *text, const char *wanted) {
    g_autofree char *isolated = script_isolate_formulas(text);
    g_autoptr(GString) shown = g_string_new("");
    for (const char *at = isolated; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == 0x2066 || character == 0x2069)
            character = character == 0x2066 ? '[' : ']';
        g_string_append_unichar(shown, character);
    }
    assert_string_equal(shown->str, wanted);
}

static void sums_clues_and_addresses_are_isolated_whole(void **state) {
    assert_formulas("صح: 3 − 1 = 2, لا 5.", "صح: [3 − 1 = 2], لا 5.");
    assert_formulas("12+ و 2÷ و 9×9", "[12+] و [2÷] و [9×9]");
    assert_formulas("r2c3 < B12, 7", "[r2c3 < B12], 7");
    assert_formulas("0-8044-2957-X", "[0-8044-2957-X]");
    assert_formulas("1 - 2 and ABCDE-1 +", "1 - 2 and ABCDE-1 +");
}

static void a_text_runs_with_its_pages_unless_its_letters_say_otherwise(void **state) {
    assert_true(script_runs_from_right("r1c2, r3c4 و r5c6", true));
    assert_false(script_runs_from_right("Fun (one)!", true));
    assert_false(script_runs_from_right("12+", true));
    assert_true(script_runs_from_right("שלום (a)!", false));
    assert_false(script_runs_from_right("שלום means peace", false));
}

static void an_isolated_part_does_not_turn_its_line(void **state) {
    g_autoptr(StringPool) pool = pool_new();
    const char *part = script_isolate(&english_words, "חידות לילדים", pool);
    assert_false(script_runs_from_right(pool_printf(pool, "%s · Easy", part), false));
    assert_string_equal(script_isolate(&english_words, "Easy", pool), "Easy");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_clues_and_addresses_are_isolated_whole),
        cmocka_unit_test(a_text_runs_with_its_pages_unless_its_letters_say_otherwise),
        cmocka_unit_test(an_isolated_part_does_not_turn_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
