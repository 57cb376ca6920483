#include "read/fixtures.h"

#include "base/version.h"

/* A table with a line's digits in B2:J10: the squares that `givens` fills in one style, and the rest in another. */
static Table *styled_table(const char *line, const char *givens, Style of_givens, Style of_rest) {
    Table *table = empty_table();
    Sheet *sheet = table_add_sheet(table, "A");
    Placement placement = put_grid(sheet, "B2", line);
    for (int square = 0; square < 81; square++)
        *restyle(table, sheet, placement_square(&placement, square)) = givens[square] == '.' ? of_rest : of_givens;
    draw_boxes(table, sheet, placement);
    return table;
}

static void assert_givens(const Table *table, Overrides overrides, const char *givens, const char *givens_style) {
    LocatedGrid located = only_grid(table, overrides, "puzzle A!B2:J10\n");
    assert_grid(&located.givens, givens);
    assert_string_equal(located.givens_style ? located.givens_style : "nothing", givens_style);
}

static void each_trait_tells_givens_from_entries(void **state) {
    static const struct {
        Style of_givens, of_rest;
        const char *name;
    } cases[] = {
        {{.bold = true}, {.bold = false}, "bold"},
        {{.unlocked = false}, {.unlocked = true}, "locking"},
        {{.fill = 7}, {.fill = 0}, "fill"},
        {{.font_colour = 0}, {.font_colour = 7}, "font colour"},
        {{.bold = true, .fill = 7}, {.font_colour = 7}, "bold"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = styled_table(PLAYED, PUZZLE, cases[i].of_givens, cases[i].of_rest);
        assert_givens(table, NO_OVERRIDES, PUZZLE, cases[i].name);
        assert_givens(table, (Overrides){.all_given = true}, PLAYED, "nothing");
    }
}

static void bold_entries_are_not_givens(void **state) {
    g_autoptr(Table) table = styled_table(PLAYED, ENTRIES, (Style){.bold = true}, (Style){0});
    assert_givens(table, NO_OVERRIDES, PLAYED, "nothing");
}

static void shaded_boxes_are_decoration(void **state) {
    static const char chequers[] = "###...######...######...###...###......###......###...###...######...######...###";
    g_autoptr(Table) table = styled_table(SOLUTION, chequers, (Style){.fill = 7}, (Style){0});
    assert_null(only_grid(table, NO_OVERRIDES, "solution A!B2:J10\n").givens_style);
}

static void bold_marks_even_a_puzzle_with_several_solutions(void **state) {
    static const char faulty[] = "...........................8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    g_autoptr(Table) table = styled_table(PUZZLE, faulty, (Style){.bold = true}, (Style){0});
    assert_givens(table, NO_OVERRIDES, faulty, "bold");
}

static void a_book_of_the_program_is_taken_at_its_word(void **state) {
    g_autoptr(Table) table = styled_table(PLAYED, ENTRIES, (Style){.bold = true}, (Style){0});
    g_hash_table_insert(table->properties, g_strdup(FORMAT_PROPERTY), g_strdup("1"));
    put_text(table->sheets->pdata[0], "B1", "Puzzle 1");
    assert_givens(table, NO_OVERRIDES, ENTRIES, "nothing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_trait_tells_givens_from_entries),
        cmocka_unit_test(bold_entries_are_not_givens),
        cmocka_unit_test(shaded_boxes_are_decoration),
        cmocka_unit_test(bold_marks_even_a_puzzle_with_several_solutions),
        cmocka_unit_test(a_book_of_the_program_is_taken_at_its_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
