#include "engine/doppelblock/resolve.h"

enum {
    LARGEST_ENUMERATED = 5,      /* the tests go through every puzzle up to this size, and check the tables below */
    MOST_OMITTED = 6,            /* clues, in any of those puzzles */
    LARGEST_WITH_FEW_LEVELS = 4, /* with all its clues, no puzzle this small has the default level */
};

/* Sets of levels, with a bit for each. */
enum {
    ONLY_BEGINNER = 1 << LEVEL_BEGINNER,
    UP_TO_EASY = ONLY_BEGINNER | 1 << LEVEL_EASY,
    UP_TO_EASY_OR_HARD = UP_TO_EASY | 1 << LEVEL_HARD,
    UP_TO_HARD = UP_TO_EASY_OR_HARD | 1 << LEVEL_MEDIUM,
    UP_TO_EXPERT = UP_TO_HARD | 1 << LEVEL_EXPERT,
};

/* By size, and then by the number of clues that are left out. */
static const uint8_t levels_that_exist[LARGEST_ENUMERATED + 1][MOST_OMITTED + 1] = {
    [3] = {ONLY_BEGINNER, ONLY_BEGINNER, ONLY_BEGINNER, ONLY_BEGINNER, ONLY_BEGINNER},
    [4] = {UP_TO_EASY, UP_TO_EASY_OR_HARD, UP_TO_HARD, UP_TO_HARD, UP_TO_HARD, UP_TO_EASY},
    [5] = {UP_TO_HARD, UP_TO_HARD, UP_TO_HARD, UP_TO_EXPERT, UP_TO_EXPERT, UP_TO_EXPERT, UP_TO_HARD},
};

/* Beyond the enumerated sizes, no more is known to be impossible. */
static int fewest_clues(int size) {
    static const int fewest[LARGEST_ENUMERATED + 1] = {[3] = 2, [4] = 3, [5] = 4};
    return size <= LARGEST_ENUMERATED ? fewest[size] : 2;
}

/* The levels that a request's size and clues can have. */
static unsigned possible_levels(const Request *request) {
    int size = request->shape.size;
    if (size > LARGEST_ENUMERATED)
        return UP_TO_EXPERT;
    if (request->clues)
        return levels_that_exist[size][2 * size - request->clues];
    if (!request->is_minimal)
        return levels_that_exist[size][0];
    unsigned levels = 0;
    for (int omitted = 1; omitted <= MOST_OMITTED; omitted++)
        levels |= levels_that_exist[size][omitted];
    return levels;
}

/* The request's own level if it is possible, or else the hardest below it that is. */
static Level nearest_level(const Request *request) {
    if (request->level == LEVEL_ANY)
        return LEVEL_ANY;
    unsigned possible = possible_levels(request);
    Level level = request->level;
    while (level > LEVEL_BEGINNER && !(possible >> level & 1))
        level--;
    return level;
}

/* No more different puzzles than this can meet the request; 0 if no bound is known. */
static int most_puzzles(const Request *request) {
    static const int with_all_clues[LARGEST_ENUMERATED + 1] = {[3] = 1, [4] = 19, [5] = 4491};
    int size = request->shape.size;
    bool omits_clues = request->is_minimal || (request->clues && request->clues < 2 * size);
    bool may_add_givens = request->level == LEVEL_BEGINNER && size > 3; /* a 3x3 never needs any */
    if (size > LARGEST_ENUMERATED || omits_clues || may_add_givens)
        return 0;
    return with_all_clues[size];
}

Refusal doppelblock_resolve(Request *request) {
    int size = request->shape.size;
    bool has_few_levels = size <= LARGEST_WITH_FEW_LEVELS || request->has_solution || request->is_minimal;
    if (request->level_is_default && has_few_levels)
        request->level = LEVEL_ANY;
    if (request->clues && (request->clues < fewest_clues(size) || request->clues > 2 * size))
        return (Refusal){REFUSED_CLUES, 0};
    Level nearest = nearest_level(request);
    if (nearest != request->level)
        return (Refusal){REFUSED_LEVEL, (int)nearest};
    int most = most_puzzles(request);
    if (most && request->count > most)
        return (Refusal){REFUSED_COUNT, most};
    return (Refusal){REQUEST_POSSIBLE, 0};
}
