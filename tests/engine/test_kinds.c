/* What must hold for every kind that the one ladder serves. ROUNDS=20 in the environment tries twenty times as many. */
#include "support/steps.h"

#include "engine/kinds.h"
#include "engine/latin/progress.h"

#include <stdlib.h>
#include <string.h>

typedef void PuzzleCheck(const Request *request, const Puzzle *puzzle, Random *random);

static int rounds_for(Shape shape) {
    const char *more = getenv("ROUNDS");
    int squares = shape_squares(shape);
    return (squares > MAX_MARKED_SQUARES ? 1 : 150 / squares + 1) * (more ? atoi(more) : 1);
}

static void for_each_level(Shape shape, PuzzleCheck *check) {
    const Kind *kind = kind_by_id(shape.kind);
    for (Level level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++) {
        Request request = {.shape = shape, .level = level, .count = 1, .symmetry = SYMMETRY_DEFAULT};
        if (kind->resolve(&request).reason != REQUEST_POSSIBLE) {
            assert_true(shape.size < kind->default_size);
            continue;
        }
        /* The hardest puzzles of a small size are slow to find. */
        int rounds = shape.size < kind->default_size && level > LEVEL_EASY ? 1 : rounds_for(shape);
        for (int round = 0; round < rounds; round++) {
            Random random = random_stream(request_seed(&request, 1), round);
            Puzzle puzzle;
            if (kind->generate(&request, &random, &puzzle))
                check(&request, &puzzle, &random);
            else
                assert_true(shape.size < kind->default_size && level > LEVEL_EASY);
        }
    }
}

static void for_each_puzzle(PuzzleCheck *check) {
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *kind = kind_by_id(id);
        for (const int *size = kind->sizes; *size; size++) {
            Shape shape = kind->shape(*size);
            if (shape_is_plain(shape) || shape.blocks)
                continue;
            for_each_level(shape, check);
            if (*size == 8 && shape_set_boxes(&shape, 4, 2))
                for_each_level(shape, check);
        }
    }
}

static uint64_t techniques_seen;

/* Returns the highest level that it needed, or LEVEL_EXTREME. */
static Level walk_checked(const Grid *givens, const Grid *solution, Random *random) {
    static Rules rules;
    rules_init(&rules, givens);
    PencilGrid grid;
    pencil_grid_init(&grid, &rules, givens->squares);
    grid.acceptable_rating = ANY_RATING;
    Level level = LEVEL_BEGINNER;
    Step step;
    for (const LadderEntry *entry; (entry = ladder_step(&grid, LEVEL_EXPERT, &step));) {
        assert_sound(&grid, &step, solution);
        if (random_below(random, entry->level > LEVEL_EASY ? 3 : 40) == 0)
            ask_every_finder(&grid, solution);
        techniques_seen |= (uint64_t)1 << step.technique;
        level = entry->level > level ? entry->level : level;
        pencil_grid_apply(&grid, &step);
    }
    return goal_is_met(&rules, grid.values, WHOLE_GRID) ? level : LEVEL_EXTREME;
}

/* Cages as people also write them: joined into long ones, left out, with any operation or a hidden one. */
static Grid with_odd_cages(const Grid *solution, Random *random) {
    Grid odd = *solution;
    bool are_sums = shape_has(odd.shape, RULE_SUM_CAGES);
    int count = grid_group_count(&odd);
    int from = random_below(random, count);
    int to = are_sums ? NO_GROUP : (from + 1) % count;
    for (int square = 0; square < shape_squares(odd.shape); square++)
        if (grid_group(&odd, square) == from)
            grid_set_group(&odd, square, to);
    grid_renumber_groups(&odd);
    for (int cage = 0; !are_sums && cage < grid_group_count(&odd); cage++) {
        uint16_t squares[MAX_MARKED_SQUARES];
        uint8_t digits[MAX_MARKED_SQUARES];
        int length = unit_list((Unit){UNIT_CAGE, cage}, &odd, squares);
        for (int i = 0; i < length; i++)
            digits[i] = odd.squares[squares[i]];
        CageClue clue;
        do
            clue = cage_clue_for(random_below(random, OPERATION_HIDDEN), digits, length);
        while (clue.target < 0 || clue.target > MAX_TARGET);
        if (length == 1 || random_below(random, 4) == 0)
            clue.operation = OPERATION_HIDDEN;
        grid_set_cage_clue(&odd, cage, clue);
    }
    return odd;
}

static void check_steps(const Request *request, const Puzzle *puzzle, Random *random) {
    const Kind *kind = kind_of(&puzzle->givens);
    Grid found;
    assert_int_equal(kind->count_solutions(&puzzle->givens, 2, FULL_BUDGET, &found), 1);
    assert_true(grid_equal(&found, &puzzle->solution));
    assert_int_equal(kind->grade(&puzzle->givens, false).level, request->level);
    /* An easy puzzle may need no more than a beginner's steps, but shows less. */
    Level walked = walk_checked(&puzzle->givens, &puzzle->solution, random);
    assert_int_equal(walked == LEVEL_BEGINNER && request->level == LEVEL_EASY ? LEVEL_EASY : walked, request->level);

    /* With fewer clues there are other solutions too, and still no step may lose this one. */
    Grid solution =
        shape_has(request->shape, RULES_OF_CAGES) ? with_odd_cages(&puzzle->solution, random) : puzzle->solution;
    Grid looser = solution;
    for (int square = 0; square < shape_squares(request->shape); square++)
        if (!puzzle->givens.squares[square] || random_below(random, 20) == 0)
            looser.squares[square] = 0;
    if (request->shape.size <= MAX_MARKED_SIZE && request->level % 2)
        walk_checked(&looser, &solution, random);
}

static void no_step_loses_a_true_digit_and_steps_agree_with_the_level(void **state) {
    for_each_puzzle(check_steps);
    for (int technique = WHAT_IF; technique < TECHNIQUE_COUNT; technique++)
        if (!(techniques_seen >> technique & 1))
            fail_msg("No puzzle used %s.", technique_names[technique]);
}

static void rules_combine_without_any_further_code(void **state) {
    Shape shape = kind_by_id(KIND_KILLER)->shape(9);
    shape.rules |= RULE_DIAGONALS;
    for_each_level(shape, check_steps);
}

static void check_shuffles_and_lines(const Request *request, const Puzzle *puzzle, Random *random) {
    const Kind *kind = kind_of(&puzzle->givens);
    Random moves = {random_next(random)};
    Puzzle shuffled = {kind->shuffle(&puzzle->givens, kind->moves, moves),
                       kind->shuffle(&puzzle->solution, kind->moves, moves)};
    Grid found;
    assert_int_equal(kind->count_solutions(&shuffled.givens, 2, FULL_BUDGET, &found), 1);
    assert_true(grid_equal(&found, &shuffled.solution));
    assert_int_equal(kind->grade(&shuffled.givens, false).level, request->level);
    assert_int_equal(kind->id(&shuffled.givens), kind->id(&puzzle->givens));
    assert_int_not_equal(kind->id(&shuffled.solution), kind->id(&puzzle->givens));
    assert_int_equal(grid_broken_group(&shuffled.givens), NO_GROUP);

    char line[MAX_LINE];
    for (const Grid *grid = &shuffled.givens; grid; grid = grid == &shuffled.givens ? &shuffled.solution : NULL) {
        size_t length = grid_to_line(grid, line);
        assert_true(grid_from_line(line, length, &found, NULL));
        assert_true(grid_equal(&found, grid));
    }
}

static void a_shuffle_is_the_same_puzzle_and_a_line_reads_back(void **state) {
    for_each_puzzle(check_shuffles_and_lines);
}

static void squares_and_spots_of_overlapping_grids_agree(void **state) {
    Shape shape = kind_by_id(KIND_SAMURAI)->shape(9);
    int next = 0;
    for (int row = 0; row < 21; row++) {
        for (int column = 0; column < 21; column++) {
            bool is_in_corner_grid = row / 3 != 3 && column / 3 != 3;
            bool is_in_middle_grid = row >= 6 && row < 15 && column >= 6 && column < 15;
            int square = shape_square_at(shape, row, column);
            assert_int_equal(square, is_in_corner_grid || is_in_middle_grid ? next++ : NO_SQUARE);
            assert_true(square == NO_SQUARE ||
                        (shape_spot(shape, square).row == row && shape_spot(shape, square).column == column));
        }
    }
    assert_int_equal(next, shape_squares(shape));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_step_loses_a_true_digit_and_steps_agree_with_the_level),
                                       cmocka_unit_test(rules_combine_without_any_further_code),
                                       cmocka_unit_test(a_shuffle_is_the_same_puzzle_and_a_line_reads_back),
                                       cmocka_unit_test(squares_and_spots_of_overlapping_grids_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
