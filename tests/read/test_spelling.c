#include "read/fixtures.h"

#include "read/spelling.h"

#define IN_LETTERS "EC..G....F..AIE....IH....F.H...F...CD..H.C..AG...B...F.F....BH....DAI..E....H..GI"

/* Reads a 9x9. SPELLINGS if no spelling fits. */
static Spelling read_spelt(const char *line, const Symbols *named, SpeltGrid *spelt) {
    Glyph glyphs[MAX_SQUARES];
    for (int square = 0; line[square]; square++)
        glyphs[square] = glyph_of_character((gunichar)line[square]);
    return spelling_read(glyphs, grid_from(PUZZLE).shape, named, spelt) ? spelt->spelling : SPELLINGS;
}

static void assert_spelt(const char *line, Spelling spelling, const char *expected) {
    SpeltGrid spelt;
    assert_int_equal(read_spelt(line, NULL, &spelt), spelling);
    assert_grid(&spelt.grid, expected);
}

static int value_of_word(const char *word) {
    Glyph glyph;
    return glyph_of_word(word, strlen(word), &glyph) ? glyph_value(glyph) : -2;
}

static void a_word_may_be_one_square(void **state) {
    static const struct {
        const char *word;
        int value;
    } words[] = {{"7", 7},    {"07", 7}, {"7.0", 7}, {"1.20e+01", 12}, {"c", 12},   {"５", 5},   {"", 0},
                 {"None", 0}, {"-1", 0}, {"·", 0},   {"z", -1},        {"7.5", -2}, {"123", -2}, {"easy", -2}};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        assert_int_equal(value_of_word(words[i].word), words[i].value);
}

static void zeros_are_the_highest_value_where_that_makes_a_puzzle(void **state) {
    g_autofree char *from_zero = g_strdelimit(g_strdup(PUZZLE), "9", '0');
    assert_spelt(from_zero, SPELT_FROM_ZERO, PUZZLE);
}

static void zeros_that_clash_are_blanks(void **state) {
    g_autofree char *expected = g_strdelimit(g_strdup(PUZZLE), "9", '.');
    g_autofree char *mixed = g_strdup(expected);
    mixed[2] = '0';
    mixed[3] = '0';
    assert_spelt(mixed, SPELT_PLAINLY, expected);
}

static void letters_count_from_a(void **state) {
    assert_spelt(IN_LETTERS, SPELT_FROM_A, PUZZLE);
    g_autofree char *word = g_strdelimit(g_strdup(IN_LETTERS), "I", 'Z');
    assert_spelt(word, SPELT_IN_SYMBOLS, PUZZLE);
}

static void a_filler_is_a_blank(void **state) {
    g_autofree char *filled = g_strdelimit(g_strdup(PUZZLE), ".", 'e');
    assert_spelt(filled, SPELT_PLAINLY, PUZZLE);
}

static void named_symbols_come_first(void **state) {
    SpeltGrid spelt;
    assert_int_equal(read_spelt(IN_LETTERS, &symbols_letters, &spelt), SPELT_PLAINLY);
    assert_ptr_equal(spelt.symbols, &symbols_letters);
}

static void letters_that_break_the_rules_are_no_puzzle(void **state) {
    g_autofree char *repeats = g_strdelimit(g_strdup(IN_LETTERS), "BCD", 'A');
    assert_int_equal(read_spelt(repeats, NULL, &(SpeltGrid){0}), SPELLINGS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_may_be_one_square),
        cmocka_unit_test(zeros_are_the_highest_value_where_that_makes_a_puzzle),
        cmocka_unit_test(zeros_that_clash_are_blanks),
        cmocka_unit_test(letters_count_from_a),
        cmocka_unit_test(a_filler_is_a_blank),
        cmocka_unit_test(named_symbols_come_first),
        cmocka_unit_test(letters_that_break_the_rules_are_no_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
