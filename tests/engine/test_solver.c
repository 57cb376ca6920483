#include "support/unit.h"

#include "engine/core/verdict.h"
#include "engine/kinds.h"
#include "engine/latin/logic/ladder.h"
#include "engine/latin/solver.h"
#include "engine/sudoku/band_solver.h"
#include "engine/sudoku/retrace.h"
#include "engine/sudoku/solver.h"
#include "engine/sudoku/sudoku.h"

#include <string.h>

static void random_numbers_are_those_of_splitmix64(void **state) {
    Random random = {1234567};
    assert_int_equal(random_next(&random), 6457827717110365317U);
    assert_int_equal(random_next(&random), 3203168211198807973U);
}

static void there_are_288_grids_of_size_four(void **state) {
    Grid empty = grid_blank(sudoku_kind.shape(4));
    assert_int_equal(sudoku_count_solutions(&empty, 1000, FULL_BUDGET, NULL), 288);
    assert_int_equal(sudoku_count_solutions(&empty, 5, FULL_BUDGET, NULL), 5);
    assert_int_equal(sudoku_count_solutions(&empty, 1000, 10, NULL), COUNT_UNKNOWN);
}

static void fills_are_finished_and_differ(void **state) {
    for (int rows = 2; rows <= 4; rows++) {
        for (int columns = 2; columns <= 4; columns++) {
            Shape shape;
            Rules rules;
            assert_true(sudoku_shape_with_boxes(rows, columns, &shape));
            rules_init_shape(&rules, shape);
            Random random = random_stream(1, 0);
            Grid first = sudoku_fill(&rules, &random);
            Grid second = sudoku_fill(&rules, &random);
            SquareSet conflicts = sudoku_kind.conflicts(&first);
            assert_true(grid_is_full(&first));
            assert_int_equal(set_count(&conflicts), 0);
            assert_false(grid_equal(&first, &second));
        }
    }
}

/* Puzzles with givens dropped or changed have any number of solutions, from none up. */
static void the_solvers_agree_on_damaged_puzzles(void **state) {
    Random random = random_stream(2, 0);
    int seen[3] = {0};
    for (int round = 0; round < 1500; round++) {
        Grid grid = puzzle_made(9, LEVEL_EASY, round / 10).givens;
        for (int changes = random_below(&random, 16); changes > 0; changes--)
            grid.squares[random_below(&random, 81)] = random_below(&random, 12) ? 0 : 1 + random_below(&random, 9);
        Search bands = {.squares = grid.squares, .limit = 200, .budget = FULL_BUDGET};
        Search general = bands;
        band_solver_portable()->search(&bands);
        Rules rules;
        rules_init(&rules, &grid);
        latin_search(&rules, &general);
        assert_int_equal(bands.count, general.count);
        assert_int_equal(sudoku_count_solutions(&grid, 200, FULL_BUDGET, NULL), general.count);
        seen[bands.count < 2 ? bands.count : 2]++;
    }
    assert_true(seen[0] && seen[1] && seen[2]);
}

static void guesses_as_the_portable_build(const BandSolver *solver) {
    if (!solver)
        skip();
    for (int round = 0; solver && round < 300; round++) {
        Grid grid = puzzle_made(9, LEVEL_MEDIUM, round / 10).givens;
        memset(grid.squares, 0, round % 10 * 3);
        Grid first[2] = {grid, grid};
        Random random[2] = {{round}, {round}};
        Search searches[2];
        for (int i = 0; i < 2; i++)
            searches[i] = (Search){.squares = grid.squares,
                                   .limit = 20,
                                   .budget = FULL_BUDGET,
                                   .random = round % 2 ? &random[i] : NULL,
                                   .first = first[i].squares};
        band_solver_portable()->search(&searches[0]);
        solver->search(&searches[1]);
        assert_int_equal(searches[0].count, searches[1].count);
        assert_int_equal(searches[0].budget, searches[1].budget);
        assert_true(grid_equal(&first[0], &first[1]));
    }
}

static void avx2_makes_the_same_guesses(void **state) {
    guesses_as_the_portable_build(band_solver_avx2());
}

static void avx512_makes_the_same_guesses(void **state) {
    guesses_as_the_portable_build(band_solver_avx512());
}

static void every_build_fills_the_singles_that_any_rules_give(void **state) {
    const BandSolver *solvers[] = {band_solver_portable(), band_solver_avx2(), band_solver_avx512()};
    Random random = random_stream(3, 0);
    int finished = 0;
    for (int round = 0; round < 2000; round++) {
        Grid grid = puzzle_made(9, LEVEL_EASY, round / 20).givens;
        for (int drops = round % 20; drops > 0; drops--)
            grid.squares[random_below(&random, 81)] = 0;
        Rules rules;
        rules_init(&rules, &grid);
        bool with_naked = random_below(&random, 2);
        Grid expected = grid;
        bool is_finished = fill_singles(&rules, expected.squares, with_naked, WHOLE_GRID);
        finished += is_finished;
        for (int i = 0; i < 3 && solvers[i]; i++) {
            Grid filled = grid;
            assert_int_equal(solvers[i]->fill_singles(filled.squares, with_naked), is_finished);
            assert_true(is_finished || grid_equal(&filled, &expected));
        }
    }
    assert_in_range(finished, 200, 1800);
}

static void retracing_fills_what_the_ladder_fills(void **state) {
    Random random = random_stream(4, 0);
    int beyond_singles = 0;
    for (int round = 0; round < 40000; round++) {
        Shape shape;
        assert_true(sudoku_shape_with_boxes(2 + round % 2, 3 - round % 2, &shape));
        Rules rules;
        rules_init_shape(&rules, shape);
        Grid solution = sudoku_fill(&rules, &random);
        Grid givens = grid_blank(shape);
        uint64_t shown = 0;
        for (int i = 0; i < 12; i++) {
            int square = random_below(&random, 36);
            givens.squares[square] = solution.squares[square];
            shown |= retraced_bit(shape, square);
        }
        Retracer retracer;
        retracer_init(&retracer, &solution);
        uint64_t blanks[LEVEL_HARD] = {0};
        for (Level level = LEVEL_EASY; level <= LEVEL_MEDIUM; level++) {
            PencilGrid grid;
            pencil_grid_init(&grid, &rules, givens.squares);
            ladder_solve(&grid, level, WHOLE_GRID);
            for (int square = 0; square < 36; square++)
                blanks[level] |= grid.values[square] ? 0 : retraced_bit(shape, square);
            Trace trace = trace_begin(&retracer, shown);
            assert_int_equal(trace_advance(&retracer, &trace, level), !blanks[level]);
            assert_int_equal(trace.blanks, blanks[level]);
        }
        beyond_singles += blanks[LEVEL_EASY] != blanks[LEVEL_MEDIUM];
    }
    assert_true(beyond_singles > 400);
}

static void a_banned_value_is_not_used(void **state) {
    for (const int *size = sudoku_kind.sizes; *size; size++) {
        Puzzle puzzle = puzzle_made(*size, LEVEL_EASY, 3);
        int blank = (int)strlen((const char *)puzzle.givens.squares);
        Search search = {.squares = puzzle.givens.squares,
                         .limit = 1,
                         .budget = FULL_BUDGET,
                         .banned = candidate_at(blank, puzzle.solution.squares[blank])};
        Rules rules;
        rules_init(&rules, &puzzle.givens);
        sudoku_search(&rules, &search);
        assert_int_equal(search.count, 0);
    }
}

static void verdicts_tell_each_fault(void **state) {
    Grid givens = grid_from("1...........2.43");
    Grid finished = grid_from("1324423134122143");
    Verdict verdict;
    verdict_judge(&sudoku_kind, &givens, &finished, &verdict);
    assert_int_equal(verdict.solutions, SOLUTIONS_MULTIPLE);
    assert_int_equal(verdict.status, STATUS_SOLVED);

    Puzzle puzzle = puzzle_made(9, LEVEL_EASY, 4);
    Grid entries = grid_blank(puzzle.givens.shape);
    int blank = (int)strlen((const char *)puzzle.givens.squares);
    entries.squares[blank] = puzzle.solution.squares[blank];
    verdict_judge(&sudoku_kind, &puzzle.givens, &entries, &verdict);
    assert_int_equal(verdict.status, STATUS_IN_PROGRESS);
    assert_int_equal(verdict.blanks, 45);
    entries.squares[blank] = entries.squares[blank] % 9 + 1;
    verdict_judge(&sudoku_kind, &puzzle.givens, &entries, &verdict);
    assert_int_equal(verdict.status, STATUS_WRONG);
    assert_int_equal(set_next(&verdict.mistakes, 0), blank);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_numbers_are_those_of_splitmix64),
        cmocka_unit_test(there_are_288_grids_of_size_four),
        cmocka_unit_test(fills_are_finished_and_differ),
        cmocka_unit_test(the_solvers_agree_on_damaged_puzzles),
        cmocka_unit_test(avx2_makes_the_same_guesses),
        cmocka_unit_test(avx512_makes_the_same_guesses),
        cmocka_unit_test(every_build_fills_the_singles_that_any_rules_give),
        cmocka_unit_test(retracing_fills_what_the_ladder_fills),
        cmocka_unit_test(a_banned_value_is_not_used),
        cmocka_unit_test(verdicts_tell_each_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
