/* Random reductions find some repair; then a complete search, while its budget lasts, looks for a smaller one. */
#include "engine/sudoku/pattern_repair.h"

#include "engine/sudoku/grade.h"
#include "engine/sudoku/pattern.h"
#include "engine/sudoku/solver.h"

enum {
    REDUCTIONS = 400,
    LARGE_GRID_REDUCTIONS = 12,
    SOLVER_RUNS = 200000,               /* for the complete search, which large grids go without */
    SMALLEST_AMBIGUITY = 4,             /* two solutions differ in at least a rectangle */
    NONE_FOUND = MAX_PLAIN_SQUARES + 1, /* more than any number of squares */
};

typedef struct {
    const Rules *rules;
    Level level;
    const Grid *solution;
    int solver_runs; /* left */
} RepairSearch;

static SquareSet differing_squares(const Grid *a, const Grid *b) {
    SquareSet differences = {{0}};
    for (int square = 0; square < shape_squares(a->shape); square++)
        if (a->squares[square] != b->squares[square])
            set_add(&differences, square);
    return differences;
}

/* The fewest squares in which some other solution differs, among a few that are tried. False if there is no other. */
static bool find_ambiguity(RepairSearch *repair, const Grid *givens, SquareSet *smallest) {
    int fewest = NONE_FOUND;
    for (int square = 0; square < repair->rules->squares && fewest > SMALLEST_AMBIGUITY; square++) {
        if (givens->squares[square])
            continue;
        Grid other = *givens;
        Search search = {.squares = givens->squares,
                         .banned = candidate_at(square, repair->solution->squares[square]),
                         .limit = 1,
                         .budget = FULL_BUDGET,
                         .first = other.squares};
        sudoku_search(repair->rules, &search);
        repair->solver_runs--;
        if (!search.count)
            continue;
        SquareSet differences = differing_squares(&other, repair->solution);
        if (set_count(&differences) < fewest) {
            fewest = set_count(&differences);
            *smallest = differences;
        }
    }
    return fewest != NONE_FOUND;
}

/* Any repair must show one of the squares in which two solutions differ, so trying each of those misses none. */
static bool repair_within(RepairSearch *repair, Grid *givens, int additions, SquareSet tried) {
    repair->solver_runs--;
    if (sudoku_count_solutions(givens, 2, FULL_BUDGET, NULL) == 1)
        return sudoku_has_level(repair->rules, givens, repair->level);
    SquareSet differences;
    if (!additions || repair->solver_runs < 0 || !find_ambiguity(repair, givens, &differences))
        return false;
    FOR_EACH_SQUARE (square, &differences) {
        if (set_has(&tried, square))
            continue;
        givens->squares[square] = repair->solution->squares[square];
        if (repair_within(repair, givens, additions - 1, tried))
            return true;
        givens->squares[square] = 0;
        set_add(&tried, square);
    }
    return false;
}

/* Tries ever more additions, for a puzzle with fewer givens than `to_beat`. */
static bool repair_by_search(const Reducer *reducer, const Grid *solution, int to_beat, Grid *puzzle) {
    RepairSearch repair = {&reducer->rules, reducer->request->level, solution, SOLVER_RUNS};
    Grid givens = pattern_apply(solution, &reducer->request->pattern);
    int shown = grid_filled(&givens);
    for (int additions = 0; additions < solution->shape.size && shown + additions < to_beat; additions++) {
        if (repair.solver_runs <= 0)
            return false;
        if (repair_within(&repair, &givens, additions, (SquareSet){{0}})) {
            *puzzle = givens;
            return true;
        }
    }
    return false;
}

bool pattern_repair(Reducer *reducer, const Grid *solution, Random *random, Grid *puzzle) {
    bool is_large = is_large_size(solution->shape.size);
    int fewest = NONE_FOUND;
    for (int left = is_large ? LARGE_GRID_REDUCTIONS : REDUCTIONS; left > 0; left--) {
        Grid trial;
        reducer_attempt(reducer, solution, random, &trial);
        if (grid_filled(&trial) < fewest && sudoku_has_level(&reducer->rules, &trial, reducer->request->level)) {
            *puzzle = trial;
            fewest = grid_filled(&trial);
        }
    }
    if (!is_large && repair_by_search(reducer, solution, fewest, puzzle))
        return true;
    return fewest != NONE_FOUND;
}
