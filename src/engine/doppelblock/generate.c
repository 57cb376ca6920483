/*
 * From 8x8 up, logic finishes almost no random grid, so the generator anneals: it changes a Latin square a cycle at a
 * time, and favours those on which logic leaves fewer options.
 */
#include "engine/doppelblock/generate.h"

#include "engine/core/bits.h"
#include "engine/doppelblock/doppelblock.h"
#include "engine/doppelblock/ladder.h"
#include "engine/doppelblock/latin.h"

#include <stdlib.h>

enum { NEAR_MISS_BUDGET = 400, MILLION = 1000000 };

/* By size, how many moves without gain end a walk. Small grids do better to start afresh. */
static const int most_idle[MAX_CLUED_SIZE + 1] = {[3] = 10, 10, 20, 30, 100, 300, 2000, 15000};

/* By size, the millions of memo_work() after which a search gives up: some seconds at the largest. */
static const long patience[MAX_CLUED_SIZE + 1] = {[3] = 10, 10, 30, 50, 100, 100, 100, 100};

/* The chance of accepting one more surplus option, in 65,536ths: exp(-1/7). */
enum { LENIENCE = 56812, CERTAINTY = 65536 };

typedef struct {
    const Request *request;
    Random *random;
    Memo *memo;
    long patience; /* as memo_work() counts */
} Search;

static bool goes_on(const Search *search) {
    return search->memo && memo_work(search->memo) < search->patience;
}

/* A bit for each level that a request's size and clues can have. Sizes up to 5 are enumerated, which tests repeat. */
static unsigned possible_levels(const Request *request) {
    enum { ENUMERATED = 5, OMISSIONS = 7, EVERY_LEVEL = 0x1f };
    static const uint8_t by_omitted[ENUMERATED + 1][OMISSIONS] = {
        [3] = {0x01, 0x01, 0x01, 0x01, 0x01},
        [4] = {0x03, 0x0b, 0x0f, 0x0f, 0x0f, 0x03},
        [5] = {0x0f, 0x0f, 0x0f, 0x1f, 0x1f, 0x1f, 0x0f},
    };
    int size = request->shape.size;
    if (size > ENUMERATED)
        return EVERY_LEVEL;
    if (request->clues || !request->is_minimal)
        return by_omitted[size][request->clues ? 2 * size - request->clues : 0];
    unsigned levels = 0;
    for (int omitted = 1; omitted < OMISSIONS; omitted++)
        levels |= by_omitted[size][omitted];
    return levels;
}

Refusal doppelblock_settle(Request *request) {
    /* By enumeration, which tests repeat; no more is known to be impossible at larger sizes. */
    static const int fewest_clues[MAX_CLUED_SIZE + 1] = {[3] = 2, [4] = 3, [5] = 4, 2, 2, 2, 2, 2};
    static const long puzzles[MAX_CLUED_SIZE + 1] = {[3] = 1, [4] = 19, [5] = 4491};
    int size = request->shape.size;
    if (request->level_is_default && (size <= 4 || request->has_solution || request->is_minimal))
        request->level = LEVEL_ANY;
    if (request->clues && (request->clues < fewest_clues[size] || request->clues > 2 * size))
        return (Refusal){REFUSED_CLUES, request->clues > 2 * size ? 2 * size : fewest_clues[size]};
    bool keeps_all = !request->is_minimal && (!request->clues || request->clues == 2 * size);
    int nearest = (int)request->level;
    while (request->level != LEVEL_ANY && !(possible_levels(request) >> nearest & 1))
        nearest--;
    if (nearest != (int)request->level)
        return (Refusal){REFUSED_LEVEL, nearest};
    if (keeps_all && puzzles[size] && request->count > puzzles[size] && (request->level != LEVEL_BEGINNER || size == 3))
        return (Refusal){REFUSED_COUNT, (int)puzzles[size]};
    return (Refusal){REQUEST_POSSIBLE, 0};
}

static Grid clues_of(const Grid *finished) {
    Grid puzzle = *finished;
    for (int square = 0; square < shape_squares(puzzle.shape); square++)
        puzzle.squares[square] = 0;
    return puzzle;
}

/* Counting solutions is much quicker than failing with what-ifs, so that goes first. */
static Level level_of(Search *search, const Grid *puzzle) {
    Level ceiling = search->request->level;
    if (ceiling > LEVEL_MEDIUM && count_with_memo(puzzle, 2, NEAR_MISS_BUDGET, NULL, search->memo) != 1)
        return LEVEL_EXTREME;
    return doppelblock_level(puzzle, ceiling, search->memo);
}

/* Gives away squares until a beginner can finish, then takes back those that turn out not to be needed. */
static void add_givens(Search *search, Puzzle *puzzle) {
    int squares = shape_squares(puzzle->givens.shape);
    uint8_t order[MAX_SQUARES];
    random_order(search->random, order, squares);
    int shown = 0;
    for (; shown < squares && level_of(search, &puzzle->givens) != LEVEL_BEGINNER; shown++)
        puzzle->givens.squares[order[shown]] = puzzle->solution.squares[order[shown]];
    for (int i = 0; i < shown; i++) {
        puzzle->givens.squares[order[i]] = 0;
        if (level_of(search, &puzzle->givens) != LEVEL_BEGINNER)
            puzzle->givens.squares[order[i]] = puzzle->solution.squares[order[i]];
    }
}

/* Drops clues in a random order, for as long as the level allows. True if the request's number was met. */
static bool omit_clues(Search *search, Grid *puzzle) {
    const Request *request = search->request;
    int lines = 2 * puzzle->shape.size;
    int kept = lines;
    uint8_t order[MAX_SQUARES];
    random_order(search->random, order, lines);
    for (int i = 0; i < lines && (request->is_minimal || (request->clues && kept > request->clues)); i++) {
        Grid trial = *puzzle;
        grid_set_clue(&trial, order[i], NO_CLUE);
        if ((request->level == LEVEL_BEGINNER && !request->is_minimal) || level_of(search, &trial) != LEVEL_EXTREME) {
            *puzzle = trial;
            kept--;
        } else if (request->is_minimal && count_with_memo(&trial, 2, FULL_BUDGET / 10, NULL, search->memo) != 2) {
            return false; /* that clue could go, but only beyond the level */
        }
    }
    return !request->clues || kept == request->clues;
}

/* One attempt to make the requested puzzle from a finished grid. */
static bool finish(Search *search, Puzzle *puzzle) {
    const Request *request = search->request;
    puzzle->givens = clues_of(&puzzle->solution);
    if (request->level == LEVEL_BEGINNER && request->is_minimal)
        add_givens(search, puzzle);
    bool omits = request->clues || request->is_minimal;
    if (omits && ((request->level != LEVEL_BEGINNER && level_of(search, &puzzle->givens) == LEVEL_EXTREME) ||
                  !omit_clues(search, &puzzle->givens)))
        return false;
    if (request->level == LEVEL_BEGINNER)
        add_givens(search, puzzle);
    for (int line = 0; line < 2 * request->shape.size; line++)
        puzzle->solution.clues[line] = puzzle->givens.clues[line];
    Level level = level_of(search, &puzzle->givens);
    return request->level == LEVEL_ANY ? level != LEVEL_EXTREME : level == request->level;
}

static int surplus_of(Search *search, const Grid *latin) {
    Grid finished = doppelblock_finished(latin);
    Grid puzzle = clues_of(&finished);
    CandidateGrid field;
    field_init(&field, &puzzle, search->memo);
    field_narrow(&field, sight_of(search->request->level), ALL_LINES, ANY_ROUNDS);
    return field_surplus(&field);
}

static bool accepts(Random *random, int increase) {
    long chance = CERTAINTY;
    for (; increase > 0 && chance; increase--)
        chance = chance * LENIENCE / CERTAINTY;
    return random_below(random, CERTAINTY) < chance;
}

/* One walk from a new Latin square. Puzzles that need what-ifs lie next to those that line logic finishes. */
static bool anneal(Search *search, Puzzle *puzzle) {
    const Request *request = search->request;
    bool wants_near_miss =
        (request->level == LEVEL_HARD || request->level == LEVEL_EXPERT) && !request->clues && !request->is_minimal;
    Grid here = latin_random(request->shape, search->random);
    int surplus = request->level == LEVEL_BEGINNER ? 0 : surplus_of(search, &here);
    int best = surplus;
    int most_tries = (wants_near_miss ? 100 : 4) * request->shape.size;
    Grid next = here;
    int next_surplus = surplus;
    for (int idle = 0, tries = 0; idle < most_idle[request->shape.size] && tries < most_tries && goes_on(search);
         idle++) {
        if (wants_near_miss ? next_surplus && (!best || request->shape.size <= 6) : !next_surplus) {
            puzzle->solution = doppelblock_finished(&next);
            tries++;
            if (finish(search, puzzle))
                return true;
        }
        next = here;
        latin_switch(&next, search->random);
        next_surplus = surplus_of(search, &next);
        if (!accepts(search->random, next_surplus - surplus))
            continue;
        here = next;
        surplus = next_surplus;
        idle = surplus < best ? 0 : idle;
        best = surplus < best ? surplus : best;
    }
    return false;
}

bool doppelblock_generate(const Request *request, Random *random, Puzzle *puzzle) {
    Search search = {request, random, memo_new(request->shape.size), patience[request->shape.size] * MILLION};
    bool was_found = false;
    while (!was_found && goes_on(&search))
        was_found = anneal(&search, puzzle);
    free(search.memo);
    return was_found;
}

Masking doppelblock_mask(const Request *request, Random *random, Puzzle *puzzle) {
    Grid finished = doppelblock_finished(&puzzle->solution);
    puzzle->solution = finished;
    puzzle->givens = clues_of(&finished);
    bool needs_clues_alone = request->level != LEVEL_BEGINNER;
    if (needs_clues_alone && doppelblock_count_solutions(&puzzle->givens, 2, FULL_BUDGET / 10, NULL) != 1)
        return MASK_AMBIGUOUS;
    Search search = {request, random, memo_new(request->shape.size), patience[request->shape.size] * MILLION / 8};
    bool has_choices = request->clues || request->is_minimal;
    bool was_found = finish(&search, puzzle);
    while (!was_found && has_choices && goes_on(&search)) {
        puzzle->solution = finished;
        was_found = finish(&search, puzzle);
    }
    free(search.memo);
    return was_found ? MASKED : has_choices ? MASK_TOO_RARE : MASK_OTHER_LEVEL;
}
