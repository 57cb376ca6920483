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

enum { MOVES_WITHOUT_GAIN = 3000, NEAR_MISS_BUDGET = 2000 };

/* The chance of accepting one more surplus option, in 65,536ths: exp(-1/5). */
enum { LENIENCE = 53656, CERTAINTY = 65536 };

typedef struct {
    const Request *request;
    Random *random;
    Memo *memo;
    long work; /* left, in moves; judging a puzzle counts as many */
} Search;

Refusal doppelblock_settle(Request *request) {
    /* By enumeration, which tests repeat; no more is known to be impossible at larger sizes. */
    static const int fewest_clues[MAX_CLUED_SIZE + 1] = {[3] = 2, [4] = 3, [5] = 4, 2, 2, 2, 2, 2};
    static const long puzzles[MAX_CLUED_SIZE + 1] = {[3] = 1, [4] = 19, [5] = 4491};
    static const Level hardest[MAX_CLUED_SIZE + 1] = {[3] = LEVEL_BEGINNER, [4] = LEVEL_EASY};
    int size = request->shape.size;
    if (request->level_is_default && (size <= 4 || request->has_solution || request->is_minimal))
        request->level = LEVEL_ANY;
    if (request->clues && (request->clues < fewest_clues[size] || request->clues > 2 * size))
        return (Refusal){REFUSED_CLUES, request->clues > 2 * size ? 2 * size : fewest_clues[size]};
    bool keeps_all = !request->is_minimal && (!request->clues || request->clues == 2 * size);
    if (size <= 4 && (keeps_all || size == 3) && request->level != LEVEL_ANY && request->level > hardest[size])
        return (Refusal){REFUSED_LEVEL, (int)hardest[size]};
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
    search->work -= ceiling > LEVEL_MEDIUM ? 20 : 2;
    if (ceiling > LEVEL_MEDIUM && doppelblock_count_solutions(puzzle, 2, NEAR_MISS_BUDGET, NULL) != 1)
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
        } else if (request->is_minimal && doppelblock_count_solutions(&trial, 2, FULL_BUDGET / 10, NULL) != 2) {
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
    Field field;
    field_init(&field, &puzzle, search->memo);
    field_narrow(&field, sight_of(search->request->level), ALL_LINES, ANY_ROUNDS);
    search->work--;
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
    Grid next = here;
    int next_surplus = surplus;
    for (int idle = 0, tries = 0; idle < MOVES_WITHOUT_GAIN && tries < 4 * request->shape.size && search->work > 0;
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
    Search search = {request, random, memo_new(request->shape.size), request->shape.size <= 8 ? 150000 : 400000};
    bool was_found = false;
    while (!was_found && search.work > 0)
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
    Search search = {request, random, memo_new(request->shape.size), 40000};
    bool has_choices = request->clues || request->is_minimal;
    bool was_found = finish(&search, puzzle);
    while (!was_found && has_choices && search.work > 0) {
        puzzle->solution = finished;
        was_found = finish(&search, puzzle);
    }
    free(search.memo);
    return was_found ? MASKED : has_choices ? MASK_TOO_RARE : MASK_OTHER_LEVEL;
}
