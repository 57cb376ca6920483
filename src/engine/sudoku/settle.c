#include "engine/sudoku/settle.h"

#include "engine/sudoku/symmetry.h"

typedef struct {
    int least, most;
    int usual; /* 0 to dig as deep as the level allows */
} ClueRange;

/* The fewest givens of any puzzle: proven up to 9x9, and the fewest known beyond. */
static int fewest_clues(int size) {
    static const int fewest[MAX_SIZE + 1] = {[4] = 4, [6] = 8, [8] = 14, [9] = 17, [12] = 30, [16] = 55};
    return fewest[size];
}

static ClueRange clue_range(int size, Level level) {
    static const ClueRange smallest[] = {{10, 15, 10}, {7, 9, 8}, {4, 6, 0}};
    int squares = size * size;
    int half = (squares + 1) / 2;
    if (level == LEVEL_ANY)
        return (ClueRange){fewest_clues(size), squares - 1, 0};
    if (size == 4)
        return smallest[level];
    if (level == LEVEL_BEGINNER)
        return (ClueRange){half, squares - 1, (squares * 5 + 8) / 9};
    /* With only a few blanks a hidden single is always at hand, which makes a beginner's puzzle. */
    int most = squares - size;
    return (ClueRange){fewest_clues(size), most, level == LEVEL_EASY ? squares * 4 / 9 : 0};
}

/* The number of givens nearest to `wanted` that is in range and that the symmetry can have. */
static int nearest_clues(const Request *request, ClueRange range, int wanted) {
    Orbits orbits;
    orbits_init(&orbits, request->shape.size, request->symmetry);
    for (int distance = 0; distance <= wanted + MAX_SQUARES; distance++)
        for (int sign = 1; sign >= -1; sign -= 2) {
            int clues = wanted + sign * distance;
            if (clues >= range.least && clues <= range.most && orbits_can_total(orbits.of_length, clues))
                return clues;
        }
    return range.least;
}

Refusal sudoku_settle(Request *request) {
    if (request->level != LEVEL_ANY && request->level > LEVEL_MEDIUM)
        return (Refusal){REFUSED_LEVEL, LEVEL_MEDIUM};
    ClueRange range = clue_range(request->shape.size, request->level);
    if (request->symmetry == SYMMETRY_DEFAULT) {
        request->symmetry = SYMMETRY_ROTATE180;
        if (request->clues && nearest_clues(request, range, request->clues) != request->clues)
            request->symmetry = SYMMETRY_NONE;
    }
    if (!request->clues) {
        request->clues = range.usual ? nearest_clues(request, range, range.usual) : 0;
        return (Refusal){REQUEST_POSSIBLE, 0};
    }
    int nearest = nearest_clues(request, range, request->clues);
    if (request->clues < range.least || request->clues > range.most)
        return (Refusal){REFUSED_CLUES, nearest};
    return (Refusal){nearest == request->clues ? REQUEST_POSSIBLE : REFUSED_SYMMETRY, nearest};
}
