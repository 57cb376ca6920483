#include "engine/futoshiki/generate.h"

#include "engine/latin/givens.h"
#include "engine/latin/latin.h"
#include "engine/latin/latin_square.h"
#include "engine/latin/progress.h"
#include "engine/latin/solver.h"

#include <string.h>

enum {
    ATTEMPTS = 4000,
    SIGNS_PER_GIVEN = 7, /* that are added, where both would help */
};

/* The clues so far are the signs of `rules`, and `givens`. */
typedef struct {
    const Request *request;
    Rules rules;
    Level level;
    Random *random;
    const Grid *finished;
    const uint8_t *solution; /* its squares */
    uint8_t givens[MAX_MARKED_SQUARES];
    Progress progress;
} ClueSearch;

static OrderedPair order_of(const ClueSearch *search, int a, int b) {
    bool is_smaller = search->solution[a] < search->solution[b];
    return (OrderedPair){(uint8_t)(is_smaller ? a : b), (uint8_t)(is_smaller ? b : a)};
}

static bool has_order(const Rules *rules, OrderedPair pair) {
    for (int i = 0; i < rules->order_count; i++)
        if (rules->orders[i].smaller == pair.smaller && rules->orders[i].larger == pair.larger)
            return true;
    return false;
}

static bool narrows(const NarrowedGrid *grid, OrderedPair pair) {
    unsigned smaller = narrowed_possible(grid, pair.smaller);
    unsigned larger = narrowed_possible(grid, pair.larger);
    return (smaller & ~values_below_some(larger)) || (larger & ~values_above_some(smaller));
}

static bool add_sign_at(ClueSearch *search, int square) {
    Rules *rules = &search->rules;
    int neighbours[MOST_NEIGHBOURS];
    int count = neighbours_of(rules->size, square, neighbours);
    for (int i = 0, first = random_below(search->random, count); i < count; i++) {
        OrderedPair pair = order_of(search, square, neighbours[(first + i) % count]);
        if (narrows(&search->progress.grid, pair) && !has_order(rules, pair)) {
            rules->orders[rules->order_count++] = pair;
            return true;
        }
    }
    return false;
}

static void add_given(ClueSearch *search, int square) {
    search->givens[square] = search->solution[square];
    narrowing_keep(&search->progress.narrower, &search->progress.grid, square, value_bit(search->solution[square]));
}

static void add_clues(ClueSearch *search, Level ceiling) {
    Progress *progress = &search->progress;
    search->rules.order_count = 0;
    memset(search->givens, 0, sizeof search->givens);
    progress_begin(progress, &search->rules, search->givens);
    while (!progress_advance(progress, ceiling, WHOLE_GRID)) {
        int square = narrowed_random_blank(&progress->grid, search->random);
        if (!random_below(search->random, SIGNS_PER_GIVEN + 1) || !add_sign_at(search, square))
            add_given(search, square);
    }
}

/* Whether logic still finishes the puzzle; if so, `level` becomes the puzzle's. */
static bool is_finished(ClueSearch *search, Level *level) {
    Progress *progress = &search->progress;
    progress_begin(progress, &search->rules, search->givens);
    if (!progress_advance(progress, LEVEL_EASY, WHOLE_GRID) && search->level > LEVEL_MEDIUM) {
        Search count = {.squares = progress->grid.values, .limit = 2, .budget = CHECK_BUDGET};
        latin_search(&search->rules, &count);
        if (count.count > 1)
            return false;
    }
    if (!progress_advance(progress, search->level, WHOLE_GRID))
        return false;
    *level = progress->needed;
    return true;
}

static Puzzle puzzle_of(const ClueSearch *search) {
    Puzzle puzzle = {.solution = *search->finished};
    for (int i = 0; i < search->rules.order_count; i++) {
        OrderedPair pair = search->rules.orders[i];
        int first = pair.smaller < pair.larger ? pair.smaller : pair.larger;
        NeighbourSide side = pair.smaller + pair.larger == 2 * first + 1 ? TO_THE_RIGHT : BELOW;
        grid_set_sign(&puzzle.solution, first, side, first == pair.smaller ? SIGN_SMALLER : SIGN_LARGER);
    }
    puzzle.givens = puzzle.solution;
    memcpy(puzzle.givens.squares, search->givens, sizeof search->givens);
    return puzzle;
}

static double effort_miss(const ClueSearch *search) {
    if (!band_is_set(search->request->effort))
        return 0;
    Puzzle puzzle = puzzle_of(search);
    return latin_effort_miss(search->request, &puzzle);
}

/* Givens go first, since the signs are what the puzzle is about. Signs go until it is hard enough. */
static bool remove_clues(ClueSearch *search) {
    Rules *rules = &search->rules;
    Level level = LEVEL_EASY;
    uint8_t order[MAX_MARKED_SQUARES];
    random_order(search->random, order, rules->squares);
    for (int i = 0; i < rules->squares; i++) {
        uint8_t given = search->givens[order[i]];
        search->givens[order[i]] = 0;
        if (given && !is_finished(search, &level))
            search->givens[order[i]] = given;
    }
    double miss = level == search->level ? effort_miss(search) : -1;
    for (int i = rules->order_count - 1; i >= 0 && miss < 0; i--) {
        OrderedPair pair = rules->orders[i];
        rules->orders[i] = rules->orders[--rules->order_count];
        if (!is_finished(search, &level))
            rules->orders[rules->order_count++] = pair;
        else if (level == search->level)
            miss = effort_miss(search);
    }
    return miss == 0;
}

static bool try_clues(ClueSearch *search) {
    const Rules *rules = &search->rules;
    if (search->level != LEVEL_BEGINNER) {
        add_clues(search, LEVEL_EASY);
        return remove_clues(search) && rules->order_count &&
               latin_level(rules, search->givens, LEVEL_BEGINNER) != LEVEL_BEGINNER;
    }
    add_clues(search, LEVEL_BEGINNER);
    while (squares_shown(rules, search->givens) < fewest_shown_to_beginner(rules->shape))
        add_given(search, random_below(search->random, rules->squares));
    return rules->order_count && effort_miss(search) == 0;
}

/* In masking, it keeps to the solution that the puzzle has. */
bool futoshiki_generate(const Request *request, Random *random, Puzzle *puzzle) {
    ClueSearch search;
    rules_init_shape(&search.rules, request->shape);
    search.level = request->level == LEVEL_ANY ? LEVEL_EASY : request->level;
    search.random = random;
    search.request = request;
    search.finished = &puzzle->solution;
    search.solution = puzzle->solution.squares;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (!request->has_solution)
            puzzle->solution = latin_random(request->shape, random);
        if (try_clues(&search)) {
            *puzzle = puzzle_of(&search);
            return true;
        }
    }
    return false;
}

Masking futoshiki_mask(const Request *request, Random *random, Puzzle *puzzle) {
    if (grid_has_marks(&puzzle->solution))
        return givens_mask_clued(request, random, puzzle);
    return futoshiki_generate(request, random, puzzle) ? MASKED : MASK_TOO_RARE;
}
