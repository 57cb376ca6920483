/* What is known about a puzzle. The ratings, efforts and ids are those that release 1.0.0 reports. */
#include "support/unit.h"

#include "batch/analysis.h"

#define HARD "3...75....1....2.4...9.16...7....8..5..7.8..1..4....3...13.7...6.3....9....86...5"
#define HARD_SOLUTION "362475189915683274748921653179532846536748921284196537891357462653214798427869315"

static Analysis analysed(const char *line, unsigned wanted) {
    Analysis analysis = {.givens = grid_from(line)};
    analysis_complete(&analysis, wanted);
    return analysis;
}

static void assert_is_all_about_hard(const Analysis *analysis) {
    Grid solution = grid_from(HARD_SOLUTION);
    assert_int_equal(analysis->known, ANALYSIS_ALL);
    assert_int_equal(analysis->solutions, SOLUTIONS_UNIQUE);
    assert_true(grid_equal(&analysis->solution, &solution));
    assert_int_equal(analysis->grade.level, LEVEL_HARD);
    assert_int_equal(analysis->grade.rating, 40);
    assert_float_equal(analysis->effort, 416.1, 0.001);
    assert_int_equal(analysis->id, 0x826f92cb716abf59);
}

static void the_parts_come_out_the_same_at_once_or_one_by_one(void **state) {
    Analysis at_once = analysed(HARD, ANALYSIS_ALL);
    assert_is_all_about_hard(&at_once);
    Analysis one_by_one = {.givens = grid_from(HARD)};
    for (unsigned part = ANALYSIS_SOLUTION; part <= ANALYSIS_ID; part <<= 1)
        analysis_complete(&one_by_one, part);
    assert_is_all_about_hard(&one_by_one);
}

static void a_doppelblock_is_analysed_by_its_own_kind(void **state) {
    Analysis analysis = analysed("doppelblock:6:8,1,0,0,4,5:8,7,1,1,3,3", ANALYSIS_ALL);
    assert_int_equal(analysis.grade.level, LEVEL_MEDIUM);
    assert_int_equal(analysis.grade.rating, 42);
    assert_float_equal(analysis.effort, 289.3, 0.001);
    assert_int_equal(analysis.id, 0x17e342763dbd0577);
}

static void a_part_brings_only_those_that_it_needs(void **state) {
    assert_int_equal(analysed(HARD, 0).known, 0);
    assert_int_equal(analysed(HARD, ANALYSIS_ID).known, ANALYSIS_ID);
    assert_int_equal(analysed(HARD, ANALYSIS_LEVEL).known, ANALYSIS_SOLUTION | ANALYSIS_LEVEL);
    assert_int_equal(analysed(HARD, ANALYSIS_EFFORT).known, ANALYSIS_SOLUTION | ANALYSIS_LEVEL | ANALYSIS_EFFORT);
    Analysis level_alone = analysed(HARD, ANALYSIS_LEVEL);
    assert_int_equal(level_alone.grade.level, LEVEL_HARD);
    assert_float_equal(level_alone.effort, 0, 0);
    assert_int_equal(level_alone.id, 0);
}

static void what_is_known_is_not_worked_out_again(void **state) {
    Analysis analysis = analysis_of(&(Puzzle){.givens = grid_from(HARD), .solution = grid_from(HARD_SOLUTION)});
    assert_int_equal(analysis.known, ANALYSIS_SOLUTION);
    analysis.grade.level = LEVEL_BEGINNER;
    analysis.known |= ANALYSIS_LEVEL;
    analysis_complete(&analysis, ANALYSIS_LEVEL);
    assert_int_equal(analysis.grade.level, LEVEL_BEGINNER);
}

static void only_a_puzzle_with_one_solution_is_graded(void **state) {
    Analysis open = analysed("1...............", ANALYSIS_ALL);
    assert_int_equal(open.solutions, SOLUTIONS_MULTIPLE);
    assert_true(grid_is_full(&open.solution));
    assert_int_equal(open.grade.rating, 0);
    Analysis broken = analysed("123....4........", ANALYSIS_ALL);
    assert_int_equal(broken.solutions, SOLUTIONS_NONE);
    assert_float_equal(broken.effort, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_parts_come_out_the_same_at_once_or_one_by_one),
        cmocka_unit_test(a_doppelblock_is_analysed_by_its_own_kind),
        cmocka_unit_test(a_part_brings_only_those_that_it_needs),
        cmocka_unit_test(what_is_known_is_not_worked_out_again),
        cmocka_unit_test(only_a_puzzle_with_one_solution_is_graded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
