/* Positions and puzzles for one technique. ROUNDS=3 in the environment tries three of each, and every puzzle. */
#include "support/plain_logic.h"
#include "support/steps.h"

#include "engine/core/syllabus.h"
#include "engine/teaching.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static int technique_called(Shape shape, const char *name) {
    const char *const *names = kind_by_id(shape.kind)->technique_names;
    int technique = 0;
    while (names[technique] && strcmp(names[technique], name) != 0)
        technique++;
    assert_non_null(names[technique]);
    return technique;
}

static void assert_has_one_solution(const Puzzle *puzzle) {
    Grid solution;
    assert_int_equal(kind_of(&puzzle->givens)->count_solutions(&puzzle->givens, 2, FULL_BUDGET, &solution), 1);
    assert_true(grid_equal(&solution, &puzzle->solution));
}

static bool keep_first(const Step *step, void *first) {
    *(Step *)first = *step;
    return false;
}

static void assert_step_is_sound(const TeachingPosition *at, const uint16_t *marks) {
    const Step *step = &at->step;
    const uint8_t *solution = at->puzzle.solution.squares;
    assert_true(step->place.value || step->elimination_count);
    if (step->place.value) {
        assert_int_equal(at->position.squares[step->place.square], 0);
        assert_int_equal(step->place.value, solution[step->place.square]);
    }
    for (const Candidate *lost = step->eliminations; lost < step->eliminations + step->elimination_count; lost++) {
        assert_true(marks[lost->square] & value_bit(lost->value));
        assert_int_not_equal(lost->value, solution[lost->square]);
    }
}

/* By each finder that the ladder would try first, and by plain logic of the test's own. */
static void assert_no_easier_step(const TeachingPosition *at, const uint16_t *marks, Level level) {
    static Rules rules;
    rules_init(&rules, &at->position);
    PencilGrid grid;
    pencil_grid_init_marked(&grid, &rules, at->position.squares, marks);
    grid.givens = at->puzzle.givens.squares;
    Pencilling pencilling = {&rules, marks};
    assert_int_not_equal(presence_of(pencilling, at->step.technique), STEP_ABSENT);
    bool is_past = false;
    for (const LadderEntry *entry = NULL; (entry = ladder_next(rules.shape, entry));) {
        if (entry->scope & ONLY_RATING)
            continue;
        is_past |= (int)entry->technique == at->step.technique;
        if (entry->level > level || (entry->level == level && is_past))
            continue;
        Step step;
        step_begin(&step, (int)entry->technique, entry->rating);
        assert_false(entry->find(&grid, entry->variant, &step));
        assert_int_not_equal(presence_of(pencilling, entry->technique), STEP_PRESENT);
    }
}

/* A ladder of its own numbers its techniques from the easiest up. */
static void assert_no_easier_step_of_own_ladder(const TeachingPosition *at) {
    const Syllabus *syllabus = kind_of(&at->position)->syllabus;
    int64_t work = 0;
    Deducer *deducer = syllabus->open(&at->puzzle.solution, &work);
    Deduced deduced = {.struck = at->struck};
    for (int technique = 0; technique <= at->step.technique; technique++)
        assert_int_equal(syllabus->has_step(deducer, &at->position, technique, &deduced),
                         technique == at->step.technique);
    syllabus->close(deducer);
}

static void check_position(Shape shape, int technique, Random *random) {
    const Kind *kind = kind_by_id(shape.kind);
    TeachingPosition at;
    if (!teaching_position(shape, technique, random, &at))
        fail_msg("no position for %s in %s", kind->technique_names[technique], kind->name);
    assert_has_one_solution(&at.puzzle);
    Candidates candidates;
    kind->candidates(&at.position, &candidates);
    uint16_t *marks = candidates.of_square;
    bool has_struck = false;
    for (int square = 0; square < shape_squares(shape); square++) {
        int value = at.puzzle.solution.squares[square];
        marks[square] &= (uint16_t)~at.struck.of_square[square];
        has_struck |= at.struck.of_square[square] != 0;
        assert_true(
            at.position.squares[square] == value ||
            (!at.puzzle.givens.squares[square] && !at.position.squares[square] && marks[square] & value_bit(value)));
    }
    assert_int_equal(at.has_struck, has_struck);
    assert_int_equal(at.step.technique, technique);
    assert_step_is_sound(&at, marks);
    Step next = {.technique = -1};
    kind->walk(&at.position, &at.struck, &at.puzzle.givens, keep_first, &next);
    assert_int_equal(next.technique, technique);
    assert_memory_equal(&next.pattern, &at.step.pattern, sizeof next.pattern);
    if (shape.blocks)
        assert_no_easier_step_of_own_ladder(&at);
    else
        assert_no_easier_step(&at, marks, teaching_level(shape, technique));
}

typedef void TechniqueCheck(Shape shape, int technique, Random *random);

static int rounds_asked_for(void) {
    const char *rounds = getenv("ROUNDS");
    return rounds ? atoi(rounds) : 0;
}

static void check_rounds(Shape shape, int technique, TechniqueCheck *check) {
    for (int round = 0; round < MAX(rounds_asked_for(), 1); round++) {
        Random random = random_stream(1, round);
        check(shape, technique, &random);
    }
}

static void for_each_technique(Level highest, TechniqueCheck *check) {
    /* A sanitized build is several times slower, and a share of them runs the same code. */
    int stride = getenv("SANITIZED") ? 7 : 1;
    int count = 0;
    for (KindId id = 0; id < KIND_COUNT; id++) {
        Shape shape = kind_by_id(id)->shape(kind_by_id(id)->default_size);
        TechniqueList list = teaching_techniques(shape);
        for (int i = 0; i < list.count; i++)
            if (teaching_level(shape, list.techniques[i]) <= highest && count++ % stride == 0)
                check_rounds(shape, list.techniques[i], check);
    }
}

static void test_each_lessons_step_is_sound_and_none_is_easier(void **state) {
    (void)state;
    for_each_technique(LEVEL_HARD, check_position);
}

enum { MOST_FILLED_FIRST = 6 };

typedef struct {
    int technique, filled;
    bool was_used;
} Lead;

static bool count_lead(const Step *step, void *data) {
    Lead *lead = data;
    lead->was_used = step->technique == lead->technique;
    lead->filled += !lead->was_used && step->place.value;
    return !lead->was_used;
}

static Puzzle puzzle_for(Shape shape, int technique, Random *random) {
    const Kind *kind = kind_by_id(shape.kind);
    Request request = {.shape = shape,
                       .level = teaching_level(shape, technique),
                       .symmetry = SYMMETRY_DEFAULT,
                       .has_technique = true,
                       .technique = technique};
    Puzzle puzzle;
    if (!teaching_generate(&request, random, &puzzle))
        fail_msg("no puzzle for %s in %s", kind->technique_names[technique], kind->name);
    assert_has_one_solution(&puzzle);
    Grade grade = kind->grade(&puzzle.givens, true);
    assert_int_equal(grade.level, request.level);
    assert_true(grade.techniques >> technique & 1);
    Lead lead = {.technique = technique};
    kind->walk(&puzzle.givens, NULL, &puzzle.givens, count_lead, &lead);
    assert_true(lead.was_used);
    assert_in_range(lead.filled, 0, MOST_FILLED_FIRST);
    return puzzle;
}

static void check_puzzle(Shape shape, int technique, Random *random) {
    puzzle_for(shape, technique, random);
}

static void test_puzzles_use_their_technique_early(void **state) {
    (void)state;
    for_each_technique(rounds_asked_for() ? LEVEL_EXPERT : LEVEL_BEGINNER, check_puzzle);
    Shape doppelblock = kind_by_id(KIND_DOPPELBLOCK)->shape(6);
    check_rounds(doppelblock, technique_called(doppelblock, "line-logic"), check_puzzle);
    check_rounds(kind_by_id(KIND_SUDOKU)->shape(9), X_CHAIN, check_puzzle);
}

static bool takes_other_step(PencilGrid *grid, Level level, int technique) {
    for (const LadderEntry *entry = NULL; (entry = ladder_next(grid->rules->shape, entry));) {
        Step step;
        step_begin(&step, (int)entry->technique, entry->rating);
        if (entry->level <= level && (int)entry->technique != technique && !(entry->scope & ONLY_RATING) &&
            entry->find(grid, entry->variant, &step)) {
            pencil_grid_apply(grid, &step);
            return true;
        }
    }
    return false;
}

static void check_need(Shape shape, int technique, Random *random) {
    Puzzle puzzle = puzzle_for(shape, technique, random);
    static Rules rules;
    rules_init(&rules, &puzzle.givens);
    PencilGrid grid;
    pencil_grid_init(&grid, &rules, puzzle.givens.squares);
    grid.givens = puzzle.givens.squares;
    while (takes_other_step(&grid, teaching_level(shape, technique), technique))
        continue;
    Grid stuck = puzzle.givens;
    memcpy(stuck.squares, grid.values, (size_t)rules.squares);
    assert_false(grid_is_full(&stuck));
    assert_in_range(grid_filled(&stuck) - grid_filled(&puzzle.givens), 0, MOST_FILLED_FIRST);
}

static void test_all_else_of_the_level_is_soon_stuck(void **state) {
    (void)state;
    static const struct {
        KindId kind;
        Technique technique;
    } cases[] = {
        {KIND_SUDOKU, NAKED_SINGLE}, {KIND_SUDOKU, NAKED_PAIR},       {KIND_SUDOKU, JELLYFISH},
        {KIND_SUDOKU, BUG},          {KIND_DIAGONAL, POINTING},       {KIND_JIGSAW, LEFTOVERS},
        {KIND_SAMURAI, POINTING},    {KIND_KILLER, RULE_OF_45},       {KIND_CALCUDOKU, PARITY},
        {KIND_FUTOSHIKI, SIGN_FORK}, {KIND_SUDOKU, UNIQUE_RECTANGLE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Kind *kind = kind_by_id(cases[i].kind);
        check_rounds(kind->shape(kind->default_size), (int)cases[i].technique, check_need);
    }
}

static void test_a_shape_has_only_what_it_can_need(void **state) {
    (void)state;
    const Kind *sudoku = kind_by_id(KIND_SUDOKU);
    TechniqueList list = teaching_techniques(sudoku->shape(9));
    assert_int_equal(list.count, FORCING_CHAIN + 1);
    for (int i = 1; i < list.count; i++)
        assert_true(teaching_level(sudoku->shape(9), list.techniques[i - 1]) <=
                    teaching_level(sudoku->shape(9), list.techniques[i]));
    assert_true(teaching_has_lesson(sudoku->shape(9), W_WING));
    assert_false(teaching_has_lesson(sudoku->shape(9), X_CHAIN));
    assert_false(teaching_has_lesson(sudoku->shape(6), JELLYFISH));
    assert_false(teaching_has_lesson(kind_by_id(KIND_FUTOSHIKI)->shape(9), POINTING));
    assert_false(teaching_has_lesson(kind_by_id(KIND_DIAGONAL)->shape(9), UNIQUE_RECTANGLE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_shape_has_only_what_it_can_need),
        cmocka_unit_test(test_each_lessons_step_is_sound_and_none_is_easier),
        cmocka_unit_test(test_puzzles_use_their_technique_early),
        cmocka_unit_test(test_all_else_of_the_level_is_soon_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
