/*
 * A local search over solutions. Each move changes a few givens, and is kept unless it takes them further from being a
 * puzzle. Equal and slightly worse moves are kept too, so that the search goes on among puzzles of the wrong level.
 */
#include "engine/sudoku/pattern.h"

#include "engine/latin/logic/ladder.h"
#include "engine/sudoku/grade.h"
#include "engine/sudoku/solver.h"

enum {
    MOST_FREED = 3,                 /* givens that one move may change */
    MOVE_BUDGET = 2000,             /* guesses for finding a move's solution */
    MOVES_WITHOUT_GAIN = 1500,      /* after which it starts again from a new solution */
    WORSE_MOVE_ODDS = 8,            /* one move in this many may be a little worse */
    MOST_COUNTED = 3000,            /* solutions; beyond that, counting costs more than it tells */
    CLASSIC_COUNT_BUDGET = 8000000, /* guesses for all the counting of solutions at 9x9 */
    OTHER_COUNT_BUDGET = 2000000,   /* and at other sizes, where a guess takes longer */
};

typedef struct {
    const Request *request;
    Rules rules;
    int64_t count_budget; /* guesses left */
} PatternSearch;

Grid pattern_apply(const Grid *grid, const SquareSet *pattern) {
    Grid shown = grid_blank(grid->shape);
    FOR_EACH_SQUARE (square, pattern)
        shown.squares[square] = grid->squares[square];
    return shown;
}

static int moves_for(int size) {
    enum { MOVES_UP_TO_9 = 40000, MOVES_AT_12 = 6000, MOVES_AT_16 = 1500 };
    if (!is_large_size(size))
        return MOVES_UP_TO_9;
    return size == MAX_SIZE ? MOVES_AT_16 : MOVES_AT_12;
}

/* The solutions beyond one, counted up to `most` + 1. */
static int surplus_solutions(PatternSearch *search, const Grid *givens, int most) {
    Search counting = {.squares = givens->squares, .limit = most + 2, .budget = search->count_budget};
    sudoku_search(&search->rules, &counting);
    search->count_budget = counting.budget;
    return counting.budget < 0 ? most + 1 : counting.count - 1;
}

/* The candidates that logic leaves. Chains are too slow to try after every move. */
static int candidates_left(const PatternSearch *search, const Grid *givens) {
    Level level = search->request->level;
    Grid progress = *givens;
    if (sudoku_fill_singles(&search->rules, progress.squares, level != LEVEL_BEGINNER))
        return 0;
    PencilGrid grid;
    pencil_grid_init(&grid, &search->rules, progress.squares);
    ladder_solve(&grid, level <= LEVEL_HARD ? level : LEVEL_MEDIUM, WHOLE_GRID);
    int count = 0;
    for (int square = 0; square < search->rules.squares; square++)
        count += bit_count(grid.candidates[square]);
    return count;
}

/* How far givens are from a puzzle, which is at 0. Above `most` it need not be exact. */
static int distance_of(PatternSearch *search, const Grid *givens, int most) {
    if (!is_large_size(givens->shape.size) && search->request->level > LEVEL_MEDIUM)
        return surplus_solutions(search, givens, most);
    return candidates_left(search, givens);
}

/* The greatest distance at which a move from `distance` is kept. */
static int draw_allowed_distance(int distance, int size, Random *random) {
    if (random_below(random, WORSE_MOVE_ODDS) == 0)
        distance += size / 2;
    if (!is_large_size(size) && distance >= MOST_COUNTED)
        return MOST_COUNTED - 1;
    return distance;
}

static int draw_square(const SquareSet *squares, Random *random) {
    int square = set_next(squares, 0);
    for (int skipped = random_below(random, set_count(squares)); skipped > 0; skipped--)
        square = set_next(squares, square + 1);
    return square;
}

/* Changes one given, and lets a few others change with it. False if no solution is left. */
static bool make_move(const Rules *rules, const SquareSet *pattern, Random *random, const Puzzle *from, Puzzle *to) {
    Grid rest = from->givens;
    Candidate banned = {0};
    for (int freed = 1 + random_below(random, MOST_FREED); freed > 0; freed--) {
        int square = draw_square(pattern, random);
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
    sudoku_search(rules, &search);
    to->givens = pattern_apply(&to->solution, pattern);
    return search.count;
}

bool pattern_search(const Request *request, Random *random, Puzzle *puzzle) {
    int size = request->shape.size;
    PatternSearch search = {.request = request};
    rules_init_shape(&search.rules, request->shape);
    search.count_budget = size == CLASSIC_SIZE ? CLASSIC_COUNT_BUDGET : OTHER_COUNT_BUDGET;
    int distance = 0;
    int idle_moves = MOVES_WITHOUT_GAIN;
    for (int left = moves_for(size); left > 0 && search.count_budget > 0; left--) {
        Puzzle next;
        bool starts_again = idle_moves++ >= MOVES_WITHOUT_GAIN;
        if (starts_again) {
            next.solution = sudoku_fill(&search.rules, random);
            next.givens = pattern_apply(&next.solution, &request->pattern);
            distance = is_large_size(size) ? MAX_PLAIN_SQUARES * MAX_SIZE : MOST_COUNTED - 1;
            idle_moves = 0;
        } else if (!make_move(&search.rules, &request->pattern, random, puzzle, &next)) {
            continue;
        }
        int allowed = draw_allowed_distance(distance, size, random);
        int next_distance = distance_of(&search, &next.givens, allowed);
        if (next_distance > allowed && !starts_again)
            continue;
        if (next_distance < distance)
            idle_moves = 1;
        distance = next_distance;
        *puzzle = next;
        if (distance == 0 && sudoku_has_level(&search.rules, &puzzle->givens, request->level))
            return true;
    }
    return false;
}
