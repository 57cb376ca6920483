/* A feedback page's hint is true of the grid, and names no value. */
#include "support/unit.h"

#include "classroom/feedback/nudge.h"
#include "engine/teaching.h"

#include <string.h>

/* A few along the way through each puzzle, since every one costs a search. */
enum { POSITIONS = 12 };

static Analysis puzzle_of(KindId id, int size, Level level) {
    const Kind *kind = kind_by_id(id);
    Request request = {.shape = kind->shape(size), .level = level, .count = 1, .symmetry = SYMMETRY_DEFAULT};
    assert_int_equal(kind->resolve(&request).reason, REQUEST_POSSIBLE);
    Random random = random_stream(1, 0);
    Puzzle puzzle;
    while (!kind->generate(&request, &random, &puzzle))
        continue;
    return analysis_of(&puzzle);
}

static int blanks_in(const Grid *position, const SquareSet *area) {
    int count = 0;
    FOR_EACH_SQUARE (square, area)
        count += !position->squares[square];
    return count;
}

/* Whether a value can stand there, by the kind's conflicts alone. */
static bool fits(const Grid *position, int square, int value) {
    Grid tried = *position;
    tried.squares[square] = (uint8_t)value;
    SquareSet conflicts = kind_of(position)->conflicts(&tried);
    return !position->squares[square] && !set_count(&conflicts);
}

static bool some_value_has_one_place(const Grid *position, const SquareSet *area) {
    for (int value = 1; value <= shape_digits(position->shape); value++) {
        int places = 0;
        FOR_EACH_SQUARE (square, area)
            places += fits(position, square, value);
        if (places == 1)
            return true;
    }
    return false;
}

static int choices_of(const Grid *position, int square) {
    int count = 0;
    for (int value = 1; value <= shape_values(position->shape); value++)
        count += fits(position, square, value);
    return count;
}

static void check_nudge(const Analysis *puzzle, const Grid *position) {
    g_autoptr(StringPool) pool = pool_new();
    Nudge nudge = nudge_for(&english_words, puzzle, position, pool);
    g_autoptr(GRegex) places = g_regex_new("(row|column) [0-9]+( to [0-9]+)?", 0, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(places, nudge.text, -1, 0, "", 0, NULL);
    assert_null(strpbrk(rest, "0123456789"));
    assert_true(blanks_in(position, &nudge.area) > 0);
    if (strstr(nudge.text, "Just one square"))
        assert_int_equal(blanks_in(position, &nudge.area), 1);
    if (strstr(nudge.text, "only one place"))
        assert_true(some_value_has_one_place(position, &nudge.area));
    if (strstr(nudge.text, "Only one choice"))
        assert_int_equal(choices_of(position, set_next(&nudge.area, 0)), 1);
}

static void a_hint_holds_wherever_a_pupil_has_stopped(void **state) {
    for (KindId id = 0; id < KIND_COUNT; id++) {
        Analysis puzzle = puzzle_of(id, kind_by_id(id)->default_size, LEVEL_MEDIUM);
        int squares = shape_squares(puzzle.givens.shape);
        uint16_t order[MAX_SQUARES];
        Random random = random_stream(2, 0);
        random_long_order(&random, order, squares);
        Grid position = puzzle.givens;
        for (int i = 0; !grid_is_full(&position); i++) {
            if (i % (squares / POSITIONS) == 0)
                check_nudge(&puzzle, &position);
            position.squares[order[i]] = puzzle.solution.squares[order[i]];
        }
        g_autoptr(StringPool) pool = pool_new();
        assert_null(nudge_for(&english_words, &puzzle, &position, pool).text);
    }
}

static void a_hint_holds_where_a_technique_is_needed(void **state) {
    int checked = 0;
    for (KindId id = 0; id < KIND_COUNT; id++) {
        Shape shape = kind_by_id(id)->shape(6);
        TechniqueList list = kind_has_size(kind_by_id(id), 6) ? teaching_techniques(shape) : (TechniqueList){0};
        for (int i = 0; i < list.count; i++) {
            if (teaching_level(shape, list.techniques[i]) > LEVEL_MEDIUM)
                continue;
            Random random = random_stream(3, 0);
            TeachingPosition found;
            if (!teaching_position(shape, list.techniques[i], &random, &found))
                continue;
            checked++;
            Analysis puzzle = analysis_of(&found.puzzle);
            check_nudge(&puzzle, &found.position);
        }
    }
    assert_true(checked > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_hint_holds_wherever_a_pupil_has_stopped),
                                       cmocka_unit_test(a_hint_holds_where_a_technique_is_needed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
