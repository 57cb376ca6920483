#include "support/unit.h"

#include "engine/sudoku/effort.h"
#include "engine/sudoku/effort_simulation.h"
#include "engine/sudoku/solver.h"
#include "engine/sudoku/sudoku.h"

#include <math.h>

static Grid filled(int box_rows, int box_columns, Random *random) {
    Shape shape;
    Rules rules;
    assert_true(sudoku_shape_with_boxes(box_rows, box_columns, &shape));
    rules_init_shape(&rules, shape);
    return sudoku_fill(&rules, random);
}

/* The sparser grids have many solutions, which leaves the players without a single again and again. */
static void plays_as_the_portable_build(bool (*play)(const Simulation *simulation, float totals[PLAYERS])) {
    Random random = random_stream(1, 0);
    for (int shape = 0; shape < 9; shape++) {
        Grid solution = filled(2 + shape / 3, 2 + shape % 3, &random);
        for (int tenths = 0; tenths <= 10; tenths++) {
            Grid givens = solution;
            for (int square = 0; square < solution.shape.size * solution.shape.size; square++)
                if (random_below(&random, 10) >= tenths)
                    givens.squares[square] = 0;
            Simulation simulation;
            effort_prepare(&simulation, &givens, &solution);
            float portable[PLAYERS];
            float wide[PLAYERS];
            effort_play_portable(&simulation, portable);
            if (!play(&simulation, wide))
                skip();
            assert_memory_equal(portable, wide, sizeof portable);
        }
    }
}

static void avx2_plays_the_same_games(void **state) {
    plays_as_the_portable_build(effort_play_avx2);
}

static void avx512_plays_the_same_games(void **state) {
    plays_as_the_portable_build(effort_play_avx512);
}

/* It is a single in its box, which weighs 1, and in two lines, which weigh 2 each. */
static void a_last_blank_costs_what_the_model_says(void **state) {
    Random random = random_stream(2, 0);
    for (int side = 2; side <= 4; side++) {
        Grid solution = filled(side, side, &random);
        Grid givens = solution;
        givens.squares[5] = 0;
        assert_true(fabs(sudoku_effort(&givens, &solution, 10) - 1 / 5.5) < 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(avx2_plays_the_same_games),
        cmocka_unit_test(avx512_plays_the_same_games),
        cmocka_unit_test(a_last_blank_costs_what_the_model_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
