#include "engine/sudoku/pattern.h"

#include "engine/core/kind.h"
#include "engine/sudoku/logic/ladder.h"
#include "engine/sudoku/solver.h"

enum { MOST_COUNTED = 3000, MOVE_BUDGET = 2000, MOVES_WITHOUT_GAIN = 1500, SEARCH_BUDGET = 8000000 };

Grid pattern_apply(const Grid *grid, const SquareSet *pattern) {
    Grid shown = grid_blank(grid->shape);
    FOR_EACH_SQUARE (square, pattern)
        shown.squares[square] = grid->squares[square];
    return shown;
}

/* How far givens are from a puzzle: the options that logic leaves, or the solutions too many. Counts to `most` + 1. */
static int distance(const Digger *digger, const Grid *givens, int most, int64_t *budget) {
    Level level = digger->request->level;
    if (givens->shape.size <= 9 && level > LEVEL_MEDIUM && most < MOST_COUNTED) {
        Search search = {.squares = givens->squares, .limit = most + 2, .budget = *budget};
        sudoku_search(givens->shape, &search);
        *budget = search.budget;
        return search.budget < 0 ? most + 1 : search.count - 1;
    }
    Board board;
    board_init(&board, &digger->geometry, givens->squares);
    ladder_climb(&board, level < LEVEL_MEDIUM ? level : level == LEVEL_HARD ? LEVEL_HARD : LEVEL_MEDIUM, WHOLE_GRID);
    int options = 0;
    for (int square = 0; square < digger->geometry.squares; square++)
        options += bit_count(board.options[square]);
    return options;
}

/* Changes one given, and lets a few others change with it. False if no solution is left. */
static bool move(const Digger *digger, Random *random, const Puzzle *from, Puzzle *to) {
    const SquareSet *pattern = &digger->request->pattern;
    Grid rest = from->givens;
    Candidate banned = {0};
    for (int freed = 1 + random_below(random, 3); freed > 0; freed--) {
        int square = set_next(pattern, 0);
        for (int skipped = random_below(random, set_count(pattern)); skipped > 0; skipped--)
            square = set_next(pattern, square + 1);
        rest.squares[square] = 0;
        banned = candidate_at(square, from->givens.squares[square]);
    }
    *to = *from;
    Search search = {.squares = rest.squares,
                     .banned = banned,
                     .limit = 1,
                     .budget = MOVE_BUDGET,
                     .random = random,
                     .first = to->solution.squares};
    sudoku_search(rest.shape, &search);
    to->givens = pattern_apply(&to->solution, pattern);
    return search.count;
}

/* A walk downhill that also takes level and slightly worse steps, so that it goes on among puzzles of the wrong level.
 */
bool pattern_search(const Digger *digger, Random *random, Puzzle *puzzle) {
    int size = digger->geometry.size;
    int64_t budget = size == 9 ? SEARCH_BUDGET : SEARCH_BUDGET / 4; /* guesses for counting solutions */
    int here = 0;
    int idle = MOVES_WITHOUT_GAIN;
    for (int moves = size <= 9 ? 40000 : size == 12 ? 6000 : 1500; moves > 0 && budget > 0; moves--) {
        Puzzle next;
        if (idle++ >= MOVES_WITHOUT_GAIN) {
            next.solution = sudoku_fill(&digger->geometry, random);
            next.givens = pattern_apply(&next.solution, &digger->request->pattern);
            here = size <= 9 ? MOST_COUNTED - 1 : MAX_SQUARES * MAX_SIZE;
            idle = 0;
        } else if (!move(digger, random, puzzle, &next)) {
            continue;
        }
        int allowed = here + (random_below(random, 8) ? 0 : size / 2);
        allowed = size <= 9 && allowed >= MOST_COUNTED ? MOST_COUNTED - 1 : allowed;
        int there = distance(digger, &next.givens, allowed, &budget);
        if (there > allowed && idle)
            continue;
        idle = there < here ? 1 : idle;
        here = there;
        *puzzle = next;
        if (!there && has_level(digger, &puzzle->givens))
            return true;
    }
    return false;
}

typedef struct {
    const Digger *digger;
    const Grid *solution;
    int64_t searches; /* left */
} Repair;

/* The fewest squares in which some other solution differs, among a few that are tried. False if there is no other. */
static bool find_ambiguity(Repair *repair, const Grid *givens, SquareSet *differences) {
    int fewest = MAX_SQUARES + 1;
    for (int square = 0; square < shape_squares(givens->shape) && fewest > 4; square++) {
        if (givens->squares[square])
            continue;
        Grid other = *givens;
        Search search = {.squares = givens->squares,
                         .banned = candidate_at(square, repair->solution->squares[square]),
                         .limit = 1,
                         .budget = FULL_BUDGET,
                         .first = other.squares};
        sudoku_search(givens->shape, &search);
        repair->searches--;
        SquareSet changed = {{0}};
        for (int i = 0; search.count && i < shape_squares(givens->shape); i++)
            if (other.squares[i] != repair->solution->squares[i])
                set_add(&changed, i);
        if (search.count && set_count(&changed) < fewest) {
            fewest = set_count(&changed);
            *differences = changed;
        }
    }
    return fewest <= MAX_SQUARES;
}

/* Any repair must show one of the squares in which two solutions differ, so trying each of those misses none. */
static bool repair_within(Repair *repair, Grid *givens, int additions, SquareSet tried) {
    repair->searches--;
    if (sudoku_count_solutions(givens, 2, FULL_BUDGET, NULL) == 1)
        return has_level(repair->digger, givens);
    SquareSet differences;
    if (!additions || repair->searches < 0 || !find_ambiguity(repair, givens, &differences))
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

bool pattern_repair(Digger *digger, const Grid *solution, Random *random, Grid *puzzle) {
    int size = digger->geometry.size;
    int fewest = MAX_SQUARES + 1;
    for (int attempts = size <= 9 ? 400 : 12; attempts > 0; attempts--) {
        Grid trial;
        if (dig(digger, solution, random, &trial) && grid_filled(&trial) < fewest) {
            *puzzle = trial;
            fewest = grid_filled(&trial);
        }
    }
    Repair repair = {digger, solution, size <= 9 ? 200000 : 0};
    Grid shown = pattern_apply(solution, &digger->request->pattern);
    for (int additions = 0; repair.searches > 0 && grid_filled(&shown) + additions < fewest && additions < size;
         additions++) {
        if (repair_within(&repair, &shown, additions, (SquareSet){{0}})) {
            *puzzle = shown;
            return true;
        }
    }
    return fewest <= MAX_SQUARES;
}
