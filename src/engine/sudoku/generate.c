#include "engine/sudoku/generate.h"

#include "engine/latin/tuning.h"
#include "engine/sudoku/effort.h"
#include "engine/sudoku/grade.h"
#include "engine/sudoku/pattern.h"
#include "engine/sudoku/pattern_repair.h"
#include "engine/sudoku/reduce.h"
#include "engine/sudoku/small_search.h"
#include "engine/sudoku/solver.h"

/* Further attempts on one solution are cheaper, since they know some of its ambiguities. */
enum { ATTEMPTS_PER_SOLUTION = 40 };

/* What a small search counts as. In a mask, all are of one solution, and soon find nothing new. */
enum { ATTEMPTS_OF_SMALL_SEARCH = 10, ATTEMPTS_OF_SMALL_MASK = 100 };

/* Guesses for seeking fewer givens: some seconds' worth. */
enum { CLASSIC_WALK = 40000000, OTHER_WALK = 4000000 };

/* Guesses for telling whether a pattern leaves one solution. */
enum { PATTERN_CHECK_BUDGET = FULL_BUDGET / 10 };

/* A search is bounded by attempts, never by the clock, so that every machine gives the same answer. */
static int attempts_for(const Request *request) {
    static const struct {
        int up_to_easy, expert, other_levels;
    } by_size[MAX_SIZE + 1] = {
        [4] = {60000, 60000, 60000}, [6] = {60000, 60000, 60000}, [8] = {20000, 20000, 20000},
        [9] = {20000, 20000, 20000}, [12] = {1600, 64, 200},      [16] = {400, 16, 50},
    };
    int size = request->shape.size;
    int above_easy = request->level == LEVEL_EXPERT ? by_size[size].expert : by_size[size].other_levels;
    return (int)request_budget(request, request->level <= LEVEL_EASY ? by_size[size].up_to_easy : above_easy);
}

/* Effort grows with the rating, which is worked out only if a level's lowest and highest would disagree. */
static double effort_miss(const Request *request, const Puzzle *puzzle) {
    static const struct {
        int lowest, highest;
    } ratings[LEVEL_EXTREME] = {{10, 15}, {10, 23}, {17, 34}, {25, 60}, {66, 83}};
    double unrated = sudoku_effort(&puzzle->givens, &puzzle->solution, RATING_SCALE);
    double at_lowest = band_miss(request->effort, effort_when_rated(unrated, ratings[request->level].lowest));
    double at_highest = band_miss(request->effort, effort_when_rated(unrated, ratings[request->level].highest));
    if (request->level > LEVEL_EASY && (at_lowest > 0 || at_highest < 0 || at_lowest == at_highest))
        return at_lowest > 0 ? at_lowest : at_highest;
    return band_miss(request->effort, effort_when_rated(unrated, sudoku_grade(&puzzle->givens, true).rating));
}

static Tuning tuning_for(const Reducer *reducer, Random *random) {
    static const Judge judge = {sudoku_level, effort_miss, sudoku_fill_singles, sudoku_search};
    static const int usual_medium_givens[MAX_SIZE + 1] = {[8] = 28, [9] = 35};
    const Request *request = reducer->request;
    return (Tuning){.request = request,
                    .judge = &judge,
                    .rules = &reducer->rules,
                    .orbits = &reducer->orbits,
                    .random = random,
                    .usual_givens = request->level == LEVEL_MEDIUM ? usual_medium_givens[request->shape.size] : 0,
                    .most_givens = usual_easy_clues(reducer->rules.squares)};
}

/* A quarter turn leaves so few patterns that a small search would only repeat itself. */
static bool is_scarce(const Request *request) {
    return request->shape.size == SCARCE_SIZE && needs_more_than_singles(request->level) && !request->is_balanced &&
           request->symmetry != SYMMETRY_ROTATE90;
}

/* Spends some of the attempts that are left on the puzzle's solution. */
static bool try_solution(Reducer *reducer, Tuning *tuning, int *attempts, Puzzle *puzzle) {
    const Request *request = reducer->request;
    if (is_scarce(request)) {
        *attempts -= request->has_solution ? ATTEMPTS_OF_SMALL_MASK : ATTEMPTS_OF_SMALL_SEARCH;
        /* Telling tune() that the level is known would spare some random draws, and so change what a seed makes. */
        return small_search(tuning, puzzle) && tune(tuning, puzzle, false);
    }
    int share = is_large_size(request->shape.size) ? 1 : ATTEMPTS_PER_SOLUTION;
    *attempts -= share;
    Grid solution = puzzle->solution;
    for (; share > 0; share--) {
        puzzle->solution = solution;
        reducer_attempt(reducer, &solution, tuning->random, &puzzle->givens);
        if (tune(tuning, puzzle, false))
            return true;
    }
    return false;
}

bool sudoku_generate(const Request *request, Random *random, Puzzle *puzzle) {
    if (request->has_pattern)
        return pattern_search(request, random, puzzle);
    Reducer reducer;
    reducer_init(&reducer, request);
    Tuning tuning = tuning_for(&reducer, random);
    if (!is_large_size(request->shape.size) && !request->is_balanced)
        tuning.guesses = request_budget(request, request->shape.size == CLASSIC_SIZE ? CLASSIC_WALK : OTHER_WALK);
    for (int attempts = attempts_for(request); attempts > 0 && tuning.guesses >= 0;) {
        puzzle->solution = sudoku_fill(&reducer.rules, random);
        if (try_solution(&reducer, &tuning, &attempts, puzzle))
            return true;
    }
    return false;
}

static Masking mask_by_pattern(Reducer *reducer, Random *random, Puzzle *puzzle) {
    const Request *request = reducer->request;
    puzzle->givens = pattern_apply(&puzzle->solution, &request->pattern);
    bool is_unique = sudoku_count_solutions(&puzzle->givens, 2, PATTERN_CHECK_BUDGET, NULL) == 1;
    if (is_unique && sudoku_has_level(&reducer->rules, &puzzle->givens, request->level))
        return MASKED;
    if (request->repairs)
        return pattern_repair(reducer, &puzzle->solution, random, &puzzle->givens) ? MASKED : MASK_TOO_RARE;
    return is_unique ? MASK_OTHER_LEVEL : MASK_AMBIGUOUS;
}

Masking sudoku_mask(const Request *request, Random *random, Puzzle *puzzle) {
    Reducer reducer;
    reducer_init(&reducer, request);
    if (request->has_pattern)
        return mask_by_pattern(&reducer, random, puzzle);
    Tuning tuning = tuning_for(&reducer, random);
    for (int attempts = attempts_for(request); attempts > 0;)
        if (try_solution(&reducer, &tuning, &attempts, puzzle))
            return MASKED;
    return MASK_TOO_RARE;
}
