#include "engine/sudoku/grade.h"

#include "engine/latin/logic/ladder.h"
#include "engine/latin/walk.h"
#include "engine/sudoku/solver.h"

/* Singles finish every 4x4, so only the givens can tell them apart. */
static Level level_of_smallest(int clues) {
    if (clues >= SMALLEST_BEGINNER_CLUES)
        return LEVEL_BEGINNER;
    return clues >= SMALLEST_EASY_CLUES ? LEVEL_EASY : LEVEL_MEDIUM;
}

static LadderResult solve_by_level(const Rules *rules, const Grid *givens, Level ceiling, int acceptable_rating) {
    int clues = grid_filled(givens);
    Grid progress = *givens;
    LadderResult result = {.level = LEVEL_BEGINNER};
    if (!sudoku_fill_singles(rules, progress.squares, false)) {
        PencilGrid grid;
        pencil_grid_init(&grid, rules, progress.squares);
        grid.givens = givens->squares;
        grid.acceptable_rating = acceptable_rating;
        result = ladder_solve(&grid, ceiling < LEVEL_EASY ? LEVEL_EASY : ceiling, WHOLE_GRID);
    }
    if (clues < rules->squares)
        result.techniques |= 1U << HIDDEN_SINGLE;
    if (rules->size == SMALLEST_SIZE)
        result.level = level_of_smallest(clues);
    else if (result.level == LEVEL_BEGINNER && clues < fewest_beginner_clues(rules->squares))
        result.level = LEVEL_EASY;
    return result;
}

Level sudoku_level(const Rules *rules, const Grid *givens, Level ceiling) {
    if (ceiling != LEVEL_EASY || rules->size == SMALLEST_SIZE ||
        grid_filled(givens) >= fewest_beginner_clues(rules->squares))
        return solve_by_level(rules, givens, ceiling, ANY_RATING).level;
    /* With too few givens for a beginner, singles alone tell whether it is easy. */
    Grid progress = *givens;
    return sudoku_fill_singles(rules, progress.squares, true) ? LEVEL_EASY : LEVEL_EXTREME;
}

bool sudoku_has_level(const Rules *rules, const Grid *givens, Level wanted) {
    return level_meets(sudoku_level(rules, givens, wanted), wanted);
}

/*
 * The rating of the hardest step when each is the lowest rated that there is. Hidden singles and steps up to `enough`
 * are known to finish the puzzle, so it stops on reaching that.
 */
static int solve_by_rating(const Rules *rules, const Grid *givens, int enough) {
    PencilGrid grid;
    pencil_grid_init(&grid, rules, givens->squares);
    grid.givens = givens->squares;
    int rating = LOWEST_RATING;
    while (rating < LINE_SINGLE_RATING || rating < enough) {
        /* Once hidden singles cannot raise the rating, they need not be taken one by one. */
        if (rating >= LINE_SINGLE_RATING)
            pencil_grid_place_hidden_singles(&grid);
        if (goal_is_met(rules, grid.values, WHOLE_GRID))
            return rating;
        Step step;
        grid.acceptable_rating = rating;
        if (!ladder_step_by_rating(&grid, &step))
            return EXTREME_RATING;
        if (step.rating > rating)
            rating = step.rating;
        pencil_grid_apply(&grid, &step);
    }
    return rating;
}

static int rating_of(const Rules *rules, const Grid *givens, LadderResult by_level) {
    if (by_level.level == LEVEL_EXTREME)
        return EXTREME_RATING;
    /* Chains come last both by level and by rating, so a puzzle that needs one is rated already. */
    if (by_level.level == LEVEL_EXPERT)
        return by_level.rating;
    return solve_by_rating(rules, givens, by_level.rating);
}

static bool is_last_square(const Step *step, void *data) {
    *(bool *)data = step->technique == LAST_SQUARE;
    return *(bool *)data;
}

/* In bulk a last square passes for a hidden single. Each fills a unit, so few puzzles are worth the walk. */
static bool needs_only_last_squares(const Rules *rules, const Grid *givens) {
    bool are_all_last = false;
    if (rules->squares - grid_filled(givens) < rules->units)
        latin_walk(givens, NULL, givens, is_last_square, &are_all_last);
    return are_all_last;
}

Grade sudoku_grade(const Grid *givens, bool with_rating) {
    Rules rules;
    rules_init_shape(&rules, givens->shape);
    /* A rating needs the lowest rated chain, but not the shortest of those that are rated alike. */
    LadderResult result = solve_by_level(&rules, givens, LEVEL_EXPERT, with_rating ? LOWEST_RATING : ANY_RATING);
    Grade grade = {.level = result.level, .techniques = result.techniques};
    if (needs_only_last_squares(&rules, givens))
        grade.techniques = 1U << LAST_SQUARE;
    if (with_rating)
        grade.rating = rating_of(&rules, givens, result);
    return grade;
}
