#include "engine/sudoku/resolve.h"

#include "engine/sudoku/geometry.h"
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

/* A box that the symmetry maps onto itself must make its share out of its own orbits. */
static bool can_balance(const Request *request, const Orbits *orbits, int clues) {
    Geometry geometry;
    geometry_init(&geometry, request->shape);
    for (int box = UNIT_BOX * geometry.size; box < geometry.units; box++) {
        int of_length[MAX_ORBIT + 1] = {0};
        int own = 0;
        for (const Orbit *orbit = orbits->list; orbit < orbits->list + orbits->count; orbit++) {
            int inside = 0;
            for (int i = 0; i < orbit->length; i++)
                inside += geometry.unit_of[orbit->squares[i]][UNIT_BOX] == box;
            of_length[orbit->length] += inside == orbit->length;
            own += inside == orbit->length ? inside : 0;
        }
        if (clues % geometry.size || (own == geometry.size && !orbits_can_total(of_length, clues / geometry.size)))
            return false;
    }
    return true;
}

/* The number of givens nearest to `wanted` that is in range and that the symmetry and balance allow, or 0. */
static int nearest_clues(const Request *request, ClueRange range, int wanted) {
    Orbits orbits;
    orbits_init(&orbits, request->shape.size, request->symmetry);
    for (int distance = 0; distance <= MAX_SQUARES; distance++)
        for (int sign = 1; sign >= -1; sign -= 2) {
            int clues = wanted + sign * distance;
            if (clues >= range.least && clues <= range.most && orbits_can_total(orbits.of_length, clues) &&
                (!request->is_balanced || can_balance(request, &orbits, clues)))
                return clues;
        }
    return 0;
}

static bool pattern_is_symmetric(const Request *request) {
    Orbits orbits;
    orbits_init(&orbits, request->shape.size, request->symmetry);
    for (const Orbit *orbit = orbits.list; orbit < orbits.list + orbits.count; orbit++)
        for (int i = 1; i < orbit->length; i++)
            if (set_has(&request->pattern, orbit->squares[i]) != set_has(&request->pattern, orbit->squares[0]))
                return false;
    return true;
}

static Refusal settle_pattern(Request *request, ClueRange range) {
    Geometry geometry;
    geometry_init(&geometry, request->shape);
    int shown[MAX_UNITS] = {0};
    FOR_EACH_SQUARE (square, &request->pattern)
        for (int type = 0; type < UNIT_TYPES; type++)
            shown[geometry.unit_of[square][type]]++;
    int clues = set_count(&request->pattern);
    bool is_balanced = true;
    bool has_open_lines = false;
    for (int line = 0; line < geometry.size; line++) {
        is_balanced &= shown[UNIT_BOX * geometry.size + line] * geometry.size == clues;
        for (int other = 0; other < line; other++)
            has_open_lines |=
                (line / request->shape.box_rows == other / request->shape.box_rows && !shown[line] && !shown[other]) ||
                (line / request->shape.box_columns == other / request->shape.box_columns &&
                 !shown[geometry.size + line] && !shown[geometry.size + other]);
    }
    if (!pattern_is_symmetric(request) || (request->is_balanced && !is_balanced) ||
        (request->clues && request->clues != clues))
        return (Refusal){REFUSED_PATTERN, clues};
    request->symmetry = SYMMETRY_NONE;
    request->is_balanced = false;
    request->clues = 0;
    /* With a solution in hand, it is for that solution to show whether the pattern will do. */
    if (!request->has_solution && (clues < range.least || clues > range.most))
        return (Refusal){REFUSED_CLUES, clues < range.least ? range.least : range.most};
    return (Refusal){has_open_lines && !request->has_solution ? REFUSED_OPEN_LINES : REQUEST_POSSIBLE, 0};
}

Refusal sudoku_resolve(Request *request) {
    int size = request->shape.size;
    if (size == 4 && request->level != LEVEL_ANY && request->level > LEVEL_MEDIUM)
        return (Refusal){REFUSED_LEVEL, LEVEL_MEDIUM};
    ClueRange range = clue_range(size, request->level);
    if (request->has_pattern)
        return settle_pattern(request, range);
    /* Balance needs a number; this one is about as few as balanced puzzles come with. */
    if (request->is_balanced && !range.usual)
        range.usual = size * (size <= 9 ? (size + 1) / 3 : size * 7 / 16);
    if (request->symmetry == SYMMETRY_DEFAULT) {
        request->symmetry = SYMMETRY_ROTATE180;
        if (request->clues && nearest_clues(request, range, request->clues) != request->clues)
            request->symmetry = SYMMETRY_NONE;
    }
    if (!request->clues) {
        request->clues = range.usual ? nearest_clues(request, range, range.usual) : 0;
        return (Refusal){range.usual && !request->clues ? REFUSED_BALANCE : REQUEST_POSSIBLE, 0};
    }
    int nearest = nearest_clues(request, range, request->clues);
    if (request->clues < range.least || request->clues > range.most)
        return (Refusal){REFUSED_CLUES, nearest};
    if (nearest == request->clues)
        return (Refusal){REQUEST_POSSIBLE, 0};
    return (Refusal){request->is_balanced && request->clues % size ? REFUSED_BALANCE : REFUSED_SYMMETRY, nearest};
}
