/*
 * From 8x8 up, logic finishes almost no random grid, so the generator anneals: it changes a Latin square a cycle at a
 * time, and favours those on which logic leaves the least surplus of candidates.
 */
#include "engine/doppelblock/generate.h"

#include "engine/core/step_totals.h"
#include "engine/doppelblock/candidate_grid.h"
#include "engine/doppelblock/ladder.h"
#include "engine/doppelblock/level.h"
#include "engine/doppelblock/line_cache.h"
#include "engine/doppelblock/rules.h"
#include "engine/doppelblock/solver.h"
#include "engine/latin/latin_square.h"

enum {
    NEAR_MISS_BUDGET = 400,          /* a puzzle that what-ifs can finish takes few guesses */
    PROOF_BUDGET = FULL_BUDGET / 10, /* to show whether clues leave one solution or several */
    MASK_WORK_DIVISOR = 8,           /* with the solution fixed there is less to try, so masking gives up sooner */
};

/* The puzzles that one run may try to make, for each square along a side. Few near misses have the right level. */
enum { TRIES_PER_SIZE = 4, NEAR_MISS_TRIES_PER_SIZE = 100 };

/* Up to this size any grid that line logic cannot finish is worth a try as a near miss. */
enum { LARGEST_ALWAYS_NEAR = 6 };

/* A climb begins afresh after so many changes, and may lose up to so much surplus by one. */
enum { CLIMB_CHANGES = 300, MOST_SLIP = 120, CLIMB_WORK_FACTOR = 8 };

/* The chance of accepting one more surplus candidate is exp(-1/7), as a share of CERTAINTY. */
enum { CERTAINTY = 65536, CHANCE_OF_ONE_WORSE = 56812 };

/* By size, how many changes without gain end a run. Small grids do better to start afresh. */
static const int most_idle_changes[MAX_CLUED_SIZE + 1] = {
    [3] = 10, [4] = 10, [5] = 20, [6] = 30, [7] = 100, [8] = 300, [9] = 2000, [10] = 15000};

typedef struct {
    const Request *request;
    Random *random;
    LineCache *cache;   /* owned */
    int64_t work_limit; /* of the cache's work */
} PuzzleSearch;

/* The work after which a search gives up: some seconds at the largest sizes. */
static int64_t work_limit_for(int size) {
    static const int millions[MAX_CLUED_SIZE + 1] = {
        [3] = 10, [4] = 10, [5] = 30, [6] = 50, [7] = 100, [8] = 100, [9] = 100, [10] = 100};
    return millions[size] * INT64_C(1000000);
}

static PuzzleSearch search_begin(const Request *request, Random *random) {
    return (PuzzleSearch){
        .request = request,
        .random = random,
        .cache = line_cache_new(request->shape.size),
        .work_limit = request_budget(request, work_limit_for(request->shape.size)),
    };
}

static bool has_work_left(const PuzzleSearch *search) {
    return search->cache && search->cache->work < search->work_limit;
}

static bool omits_clues(const Request *request) {
    return request->clues || request->is_minimal;
}

/* Counting solutions is much quicker than failing with what-ifs, so that goes first. */
static Level level_of(PuzzleSearch *search, const Grid *puzzle) {
    Level ceiling = search->request->level;
    if (ceiling > LEVEL_MEDIUM && doppelblock_count_cached(puzzle, 2, NEAR_MISS_BUDGET, NULL, search->cache) != 1)
        return LEVEL_EXTREME;
    return doppelblock_level(puzzle, ceiling, search->cache);
}

/* Gives away squares until a beginner can finish, then takes back those that turn out not to be needed. */
static void add_givens(PuzzleSearch *search, Puzzle *puzzle) {
    int squares = shape_squares(puzzle->givens.shape);
    uint8_t order[MAX_PLAIN_SQUARES];
    random_order(search->random, order, squares);
    int shown = 0;
    while (shown < squares && level_of(search, &puzzle->givens) != LEVEL_BEGINNER) {
        int square = order[shown++];
        puzzle->givens.squares[square] = puzzle->solution.squares[square];
    }
    for (int i = 0; i < shown; i++) {
        int square = order[i];
        puzzle->givens.squares[square] = 0;
        if (level_of(search, &puzzle->givens) != LEVEL_BEGINNER)
            puzzle->givens.squares[square] = puzzle->solution.squares[square];
    }
}

static bool has_several_solutions(PuzzleSearch *search, const Grid *puzzle) {
    return doppelblock_count_cached(puzzle, 2, PROOF_BUDGET, NULL, search->cache) == 2;
}

/* Drops clues in a random order, for as long as the level allows. True if the request's number was met. */
static bool omit_clues(PuzzleSearch *search, Grid *puzzle) {
    const Request *request = search->request;
    bool givens_will_make_up = request->level == LEVEL_BEGINNER && !request->is_minimal;
    int fewest = request->is_minimal ? 0 : request->clues;
    int lines = 2 * puzzle->shape.size;
    int kept = lines;
    uint8_t order[MAX_PLAIN_SQUARES];
    random_order(search->random, order, lines);
    for (int i = 0; i < lines && kept > fewest; i++) {
        Grid fewer = *puzzle;
        grid_set_clue(&fewer, order[i], NO_CLUE);
        if (givens_will_make_up || level_of(search, &fewer) != LEVEL_EXTREME) {
            *puzzle = fewer;
            kept--;
        } else if (request->is_minimal && !has_several_solutions(search, &fewer)) {
            return false; /* that clue could go, but only beyond the level */
        }
    }
    return !request->clues || kept == request->clues;
}

/* One attempt to make the requested givens from the puzzle's solution. */
static bool make_givens(PuzzleSearch *search, Puzzle *puzzle) {
    const Request *request = search->request;
    bool is_for_beginners = request->level == LEVEL_BEGINNER;
    puzzle->givens = grid_emptied(&puzzle->solution);
    if (is_for_beginners && request->is_minimal)
        add_givens(search, puzzle);
    if (omits_clues(request)) {
        if (!is_for_beginners && level_of(search, &puzzle->givens) == LEVEL_EXTREME)
            return false;
        if (!omit_clues(search, &puzzle->givens))
            return false;
    }
    if (is_for_beginners)
        add_givens(search, puzzle);
    for (int line = 0; line < 2 * request->shape.size; line++)
        puzzle->solution.clues[line] = puzzle->givens.clues[line];
    return level_meets(level_of(search, &puzzle->givens), request->level) &&
           band_miss_by_steps(doppelblock_walk, &puzzle->givens, request->effort) == 0;
}

/* A Latin square, and the surplus of candidates that line logic leaves in the puzzle with all its clues. */
typedef struct {
    Grid latin;
    int surplus;
} ScoredLatin;

static int surplus_of(PuzzleSearch *search, const Grid *latin) {
    Grid finished = doppelblock_finished(latin);
    Grid puzzle = grid_emptied(&finished);
    CandidateGrid grid;
    candidate_grid_init(&grid, &puzzle, search->cache);
    candidate_grid_narrow(&grid, line_strength_for(search->request->level), ALL_LINES, ANY_ROUNDS);
    return candidate_grid_surplus(&grid);
}

static bool accepts_increase(Random *random, int increase) {
    int64_t chance = CERTAINTY;
    for (int i = 0; i < increase && chance; i++)
        chance = chance * CHANCE_OF_ONE_WORSE / CERTAINTY;
    return random_below(random, CERTAINTY) < chance;
}

/* Puzzles that need what-ifs are near misses: they lie next to those that line logic finishes. */
static bool wants_near_miss(const Request *request) {
    return (request->level == LEVEL_HARD || request->level == LEVEL_EXPERT) && !omits_clues(request);
}

static bool is_worth_trying(const Request *request, int surplus, int least_surplus) {
    if (!wants_near_miss(request))
        return surplus == 0;
    return surplus > 0 && (least_surplus == 0 || request->shape.size <= LARGEST_ALWAYS_NEAR);
}

/* One run from a new Latin square. */
static bool anneal(PuzzleSearch *search, Puzzle *puzzle) {
    const Request *request = search->request;
    int size = request->shape.size;
    ScoredLatin current = {.latin = latin_random(request->shape, search->random)};
    /* With givens, any grid makes a beginner's puzzle. */
    if (request->level != LEVEL_BEGINNER)
        current.surplus = surplus_of(search, &current.latin);
    ScoredLatin proposed = current;
    int least_surplus = current.surplus;
    int tries_left = size * (wants_near_miss(request) ? NEAR_MISS_TRIES_PER_SIZE : TRIES_PER_SIZE);
    int idle = 0;
    while (idle < most_idle_changes[size] && tries_left > 0 && has_work_left(search)) {
        if (is_worth_trying(request, proposed.surplus, least_surplus)) {
            puzzle->solution = doppelblock_finished(&proposed.latin);
            if (make_givens(search, puzzle))
                return true;
            tries_left--;
        }
        proposed.latin = current.latin;
        latin_switch(&proposed.latin, search->random);
        proposed.surplus = surplus_of(search, &proposed.latin);
        if (accepts_increase(search->random, proposed.surplus - current.surplus))
            current = proposed;
        if (current.surplus < least_surplus) {
            least_surplus = current.surplus;
            idle = 0;
        }
        idle++;
    }
    return false;
}

/*
 * In a small grid, one in thousands of the puzzles that line logic cannot finish needs a long what-if. So this climbs,
 * among those with one solution, towards the ones that line logic leaves the most.
 */
static bool climb(PuzzleSearch *search, Puzzle *puzzle) {
    ScoredLatin current = {.latin = latin_random(search->request->shape, search->random)};
    for (int left = CLIMB_CHANGES; left > 0 && has_work_left(search); left--) {
        ScoredLatin proposed = current;
        latin_switch(&proposed.latin, search->random);
        proposed.surplus = surplus_of(search, &proposed.latin);
        if (!proposed.surplus || proposed.surplus < current.surplus - random_below(search->random, MOST_SLIP))
            continue;
        puzzle->solution = doppelblock_finished(&proposed.latin);
        Grid clues = grid_emptied(&puzzle->solution);
        if (doppelblock_count_cached(&clues, 2, NEAR_MISS_BUDGET, NULL, search->cache) != 1)
            continue;
        if (make_givens(search, puzzle))
            return true;
        current = proposed;
    }
    return false;
}

bool doppelblock_generate(const Request *request, Random *random, Puzzle *puzzle) {
    PuzzleSearch search = search_begin(request, random);
    bool climbs = request->level == LEVEL_EXPERT && !omits_clues(request) && request->shape.size <= LARGEST_ALWAYS_NEAR;
    search.work_limit *= climbs ? CLIMB_WORK_FACTOR : 1;
    bool was_found = false;
    while (!was_found && has_work_left(&search))
        was_found = (climbs ? climb : anneal)(&search, puzzle);
    line_cache_free(search.cache);
    return was_found;
}

Masking doppelblock_mask(const Request *request, Random *random, Puzzle *puzzle) {
    Grid finished = doppelblock_finished(&puzzle->solution);
    puzzle->solution = finished;
    puzzle->givens = grid_emptied(&finished);
    bool needs_clues_alone = request->level != LEVEL_BEGINNER;
    if (needs_clues_alone && doppelblock_count_solutions(&puzzle->givens, 2, PROOF_BUDGET, NULL) != 1)
        return MASK_AMBIGUOUS;
    PuzzleSearch search = search_begin(request, random);
    search.work_limit /= MASK_WORK_DIVISOR;
    bool was_found = make_givens(&search, puzzle);
    /* Only the choice of clues can make another attempt end differently. */
    while (!was_found && omits_clues(request) && has_work_left(&search)) {
        puzzle->solution = finished;
        was_found = make_givens(&search, puzzle);
    }
    line_cache_free(search.cache);
    if (was_found)
        return MASKED;
    return omits_clues(request) ? MASK_TOO_RARE : MASK_OTHER_LEVEL;
}
