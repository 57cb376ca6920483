/* Verdicts and hints in English, and in other languages. */
#include "support/unit.h"

#include "batch/key_set.h"
#include "engine/kinds.h"
#include "report/findings.h"
#include "report/hint_candidates.h"
#include "report/hint_sentence.h"
#include "report/hint_steps.h"
#include "report/location.h"
#include "report/record.h"
#include "report/repeats.h"
#include "support/languages.h"

#define PUZZLE ".........9.46.7....768.41..3.97.1.8.7.8...3.1.513.87.2..75.261...54.32.8........."

/* With this every square has a name such as B2. The grid begins at A1. */
static const Sheet any_sheet;

static LocatedGrid located_on_sheet(Grid givens) {
    return (LocatedGrid){
        .cells = givens,
        .givens = givens,
        .symbols = symbols_usual(givens.shape),
        .sheet = &any_sheet,
        .placement = placement_plain(LAYOUT_GRID, givens.shape, (Address){0, 0}),
    };
}

static Verdict verdict_of(const LocatedGrid *located) {
    Verdict verdict;
    verdict_judge(kind_of(&located->givens), &located->givens, &located->cells, &verdict);
    return verdict;
}

static Grid doppelblock_made(Level level, uint64_t seed) {
    const Kind *kind = kind_by_id(KIND_DOPPELBLOCK);
    Request request = {.shape = kind->shape(6), .level = level, .symmetry = SYMMETRY_DEFAULT};
    assert_int_equal(kind->resolve(&request).reason, REQUEST_POSSIBLE);
    Random random = random_stream(seed, 0);
    Puzzle puzzle;
    assert_true(kind->generate(&request, &random, &puzzle));
    return puzzle.givens;
}

static SquareSet first_squares(int count) {
    SquareSet squares = {{0}};
    for (int square = 0; square < count; square++)
        set_add(&squares, square);
    return squares;
}

static void assert_verdict(const Words *words, const LocatedGrid *located, const char *wanted) {
    Verdict verdict = verdict_of(located);
    g_autofree char *sentence = findings_sentence(words, located, &verdict);
    assert_string_equal(sentence, wanted);
}

/* All that may be left in ASCII is the names of squares, digits, sizes and sums: no word, space or punctuation. */
static void assert_translated(const char *text) {
    assert_non_null(strstr(text, "字"));
    for (const char *rest = text; *rest; rest = g_utf8_next_char(rest)) {
        bool is_column = g_ascii_isupper(rest[0]) && g_ascii_isdigit(rest[1]);
        bool is_sign = strchr("+x", rest[0]) && g_ascii_isdigit(rest[1]);
        if (!g_str_has_prefix(rest, "字") && !is_column && !g_ascii_isdigit(*rest) && !is_sign)
            fail_msg("English is left in: %s", text);
    }
}

static void assert_verdict_translated(const LocatedGrid *located) {
    Verdict verdict = verdict_of(located);
    g_autofree char *sentence = findings_sentence(&ideographs, located, &verdict);
    assert_translated(sentence);
}

/* Fills the blanks one by one with `value`, which soon breaks every rule; or with the solution, for 0. */
static void assert_every_stage_translated(Grid givens, int value) {
    LocatedGrid located = located_on_sheet(givens);
    Grid solution = verdict_of(&located).solution;
    located.givens_style = "bold";
    assert_verdict_translated(&located);
    for (int square = 0; square < shape_squares(givens.shape); square++) {
        located.cells.squares[square] = value ? (uint8_t)value : solution.squares[square];
        assert_verdict_translated(&located);
    }
}

static void verdicts_are_wholly_translated(void **state) {
    for (int value = 0; value <= 5; value++) {
        assert_every_stage_translated(grid_from(PUZZLE), value);
        assert_every_stage_translated(doppelblock_made(LEVEL_EASY, 1), value);
    }
    LocatedGrid located = located_on_sheet(grid_from(PUZZLE));
    located.unreadable = first_squares(3);
    located.uncalculated = first_squares(1);
    assert_verdict_translated(&located);
}

static void verdicts_on_faulty_puzzles_are_wholly_translated(void **state) {
    Grid impossible = grid_from(PUZZLE);
    impossible.squares[0] = 9;
    assert_every_stage_translated(impossible, 1);
    assert_every_stage_translated(grid_blank(impossible.shape), 0);
    assert_translated(findings_solutions(&ideographs, SOLUTIONS_UNKNOWN));
    assert_null(findings_solutions(&ideographs, SOLUTIONS_UNIQUE));
}

/* Returns a bit for each technique that it met. */
static unsigned assert_hints_translated(Grid givens) {
    LocatedGrid located = located_on_sheet(givens);
    Verdict verdict = verdict_of(&located);
    g_autoptr(GArray) steps = hints_find(&located, &verdict, NULL, true);
    g_autoptr(StringPool) pool = pool_new();
    unsigned techniques = 0;
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = &g_array_index(steps, Step, i);
        for (Reveal reveal = REVEAL_WHERE; reveal <= REVEAL_ANSWER; reveal++)
            assert_translated(hint_sentence((Phrases){&ideographs, &located, pool}, step, reveal));
        if (step->technique != TECHNIQUE_REVEAL)
            techniques |= 1U << step->technique;
    }
    return techniques;
}

static void hints_are_wholly_translated(void **state) {
    unsigned sudoku = 0;
    unsigned doppelblock = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        for (Level level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++) {
            sudoku |= assert_hints_translated(puzzle_made(9, level, seed).givens);
            doppelblock |= assert_hints_translated(doppelblock_made(level, seed));
        }
    }
    assert_true(__builtin_popcount(sudoku) >= 15);
    assert_true(__builtin_popcount(doppelblock) >= 8);
}

static void a_square_given_away_is_translated(void **state) {
    LocatedGrid located = located_on_sheet(grid_from(PUZZLE));
    g_autoptr(StringPool) pool = pool_new();
    Step step = {.technique = TECHNIQUE_REVEAL, .place = {0, 5}};
    for (Reveal reveal = REVEAL_WHERE; reveal <= REVEAL_ANSWER; reveal++)
        assert_translated(hint_sentence((Phrases){&ideographs, &located, pool}, &step, reveal));
}

static void warnings_are_translated_and_keys_are_not(void **state) {
    LocatedGrid located = located_on_sheet(grid_from("12....3....4...."));
    located.cells.squares[3] = 4;
    g_autoptr(StringPool) pool = pool_new();
    g_autoptr(json_t) record = json_object();
    const char *text = hint_candidates((Phrases){&ideographs, &located, pool}, &located.cells, record);
    assert_true(g_str_has_prefix(text, "C1字\n"));
    assert_null(strstr(text, "Warning"));
    json_t *warnings = json_object_get(record, "warnings");
    assert_true(json_array_size(warnings) >= 2);
    for (size_t i = 0; i < json_array_size(warnings); i++)
        assert_translated(json_string_value(json_array_get(warnings, i)));
}

static void what_a_grid_is_can_be_translated(void **state) {
    LocatedGrid located = located_on_sheet(grid_from(PUZZLE));
    g_autofree char *in_english = location_sentence(&english_words, &located);
    assert_string_equal(in_english, "9x9 Sudoku puzzle with 34 givens");
    located.sheet = &(Sheet){.hidden = true};
    located.givens_style = "bold";
    for (located.role = ROLE_PUZZLE; located.role <= ROLE_CANDIDATES; located.role++) {
        g_autofree char *translated = location_sentence(&ideographs, &located);
        assert_translated(translated);
    }
}

static void a_repeat_names_the_first_place_but_a_puzzle_does_not_repeat_itself(void **state) {
    enum { REPEAT_KEY = 42 };
    static const char file[] = "monday.txt";
    g_autoptr(GHashTable) places = key_set_new();
    assert_null(repeats_note(places, REPEAT_KEY, file, &(LocatedGrid){.line = 3}));
    assert_null(repeats_note(places, REPEAT_KEY, file, &(LocatedGrid){.line = 3}));
    assert_null(repeats_note(places, REPEAT_KEY + 1, file, &(LocatedGrid){.line = 4}));
    const FirstPlace *first = repeats_note(places, REPEAT_KEY, file, &(LocatedGrid){.line = 7});
    assert_non_null(first);

    g_autofree char *elsewhere = repeats_sentence(&english_words, "solved", first, "tuesday.txt");
    assert_string_equal(elsewhere, "solved; the puzzle repeats the one at line 3 of monday.txt");
    g_autofree char *translated = repeats_sentence(&ideographs, "字", first, file);
    assert_translated(translated);
}

static void placeholders_can_be_reordered(void **state) {
    static const Translation german[] = {
        {NULL, "%d of %d filled", {"von %2$d ist %1$d gefüllt"}},
        {NULL, "no mistakes so far", {"bisher zu 100% richtig"}},
        {"after an opening In", "row %d", {"Zeile %d"}},
        {NULL, "In %s, %s is the last blank square, and only %s is missing.", {"Nur %3$s fehlt in %1$s, bei %2$s."}},
        {NULL, "Write %s in %s.", {"In %2$s gehört %1$s."}},
        {0},
    };
    Words words = language_of(german);
    LocatedGrid located = located_on_sheet(grid_from(PUZZLE));
    located.cells.squares[0] = verdict_of(&located).solution.squares[0];
    assert_verdict(&english_words, &located, "1 of 47 filled; no mistakes so far");
    assert_verdict(&words, &located, "von 47 ist 1 gefüllt; bisher zu 100% richtig");

    g_autoptr(StringPool) pool = pool_new();
    Step last_square = {.base_count = 1, .base = {{UNIT_ROW, 1}}, .place = {10, 7}};
    assert_string_equal(hint_sentence((Phrases){&words, &located, pool}, &last_square, REVEAL_ANSWER),
                        "Last square: Nur 7 fehlt in Zeile 2 (A2:I2), bei B2. In B2 gehört 7.");
}

static void assert_mistakes(const Words *words, int count, const char *wanted) {
    LocatedGrid located = located_on_sheet(grid_from(PUZZLE));
    SquareSet squares = first_squares(count);
    g_autofree char *clause = findings_fault(words, &located, FAULT_MISTAKE, &squares);
    if (!g_str_has_suffix(clause, wanted))
        fail_msg("\"%s\" does not end in \"%s\"", clause, wanted);
}

static void each_count_has_its_plural_form(void **state) {
    static const Translation polish[] = {
        {NULL, "%s is wrong", {"%s jest błędne", "%s są błędne", "%s jest błędnych"}},
        {NULL, "%s and %d more", {"%s i %d inne", "%s i %d inne", "%s i %d innych"}},
        {NULL, "%s and %s", {"%s i %s"}},
        {0},
    };
    Words words = language_of(polish);
    assert_mistakes(&words, 1, "A1 jest błędne");
    assert_mistakes(&words, 3, "A1, B1 i C1 są błędne");
    assert_mistakes(&words, 5, "D1 i E1 jest błędnych");
    assert_mistakes(&words, 13, "B2 i 2 inne jest błędnych");
    assert_mistakes(&words, 22, "B2 i 11 innych są błędne");

    assert_mistakes(&english_words, 1, "A1 is wrong");
    assert_mistakes(&english_words, 12, "B2 and C2 are wrong");
    assert_mistakes(&english_words, 13, "A2, B2 and 2 more are wrong");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_are_wholly_translated),
        cmocka_unit_test(verdicts_on_faulty_puzzles_are_wholly_translated),
        cmocka_unit_test(hints_are_wholly_translated),
        cmocka_unit_test(a_square_given_away_is_translated),
        cmocka_unit_test(warnings_are_translated_and_keys_are_not),
        cmocka_unit_test(what_a_grid_is_can_be_translated),
        cmocka_unit_test(a_repeat_names_the_first_place_but_a_puzzle_does_not_repeat_itself),
        cmocka_unit_test(placeholders_can_be_reordered),
        cmocka_unit_test(each_count_has_its_plural_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
