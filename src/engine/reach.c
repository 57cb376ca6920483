#include "engine/reach.h"

#include "engine/kinds.h"

enum { TRIALS = 3, MOST_BEYOND_USUAL = 6 };

static bool resolves(Request *request) {
    if (request->was_symmetry_default)
        request->symmetry = SYMMETRY_DEFAULT;
    return kind_by_id((KindId)request->shape.kind)->resolve(request).reason == REQUEST_POSSIBLE;
}

static bool make(Request request, uint64_t trial, Puzzle *puzzle) {
    const Kind *kind = kind_by_id((KindId)request.shape.kind);
    Random random = random_stream(0, trial);
    if (!resolves(&request))
        return false;
    return request.has_solution ? kind->mask(&request, &random, puzzle) == MASKED
                                : kind->generate(&request, &random, puzzle);
}

static bool make_usual(Request request, Puzzle *puzzle) {
    request.clues = 0;
    request.count = 1;
    request.has_solution = request.has_pattern = false;
    request.pattern = (SquareSet){{0}};
    return make(request, 0, puzzle);
}

static int clues_of(const Grid *givens) {
    return shape_has(givens->shape, RULE_OUTSIDE_SUMS) ? grid_clue_count(givens) : grid_filled(givens);
}

int reach_usual_clues(const Request *request) {
    Puzzle usual;
    return make_usual(*request, &usual) ? clues_of(&usual.givens) : 0;
}

/* A mask is tried on the solution of `usual`. */
static bool is_in_reach(Request request, int clues, const Puzzle *usual) {
    request.clues = clues;
    request.is_hasty = true;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        Puzzle puzzle = *usual;
        if (!make(request, trial, &puzzle))
            return false;
    }
    return true;
}

static bool is_allowed(Request request, int clues) {
    bool is_other = clues != request.clues;
    request.clues = clues;
    return is_other && clues > 0 && clues <= shape_squares(request.shape) && resolves(&request);
}

/* The nearest to `wanted` that is not refused, the higher of two; or 0. */
static int nearest_allowed(const Request *request, int wanted) {
    for (int distance = 0; distance <= MAX_SQUARES; distance++)
        for (int sign = 1; sign >= -1; sign -= 2)
            if (is_allowed(*request, wanted + sign * distance))
                return wanted + sign * distance;
    return 0;
}

/* Puzzles get commoner all the way to the usual number, so this goes by halving. 0 if none up to that will do. */
static int first_in_reach(const Request *request, int beyond_reach, int step, const Puzzle *usual) {
    int allowed[MAX_SQUARES];
    int count = 0;
    for (int clues = beyond_reach + step; (clues_of(&usual->givens) - clues) * step >= 0; clues += step)
        if (is_allowed(*request, clues))
            allowed[count++] = clues;
    int nearest = count;
    for (int first = 0; first < nearest;) {
        int middle = (first + nearest) / 2;
        if (is_in_reach(*request, allowed[middle], usual))
            nearest = middle;
        else
            first = middle + 1;
    }
    return nearest < count ? allowed[nearest] : 0;
}

int reach_nearest_clues(const Request *request) {
    Puzzle usual;
    int allowed = nearest_allowed(request, request->clues < MAX_SQUARES ? request->clues : MAX_SQUARES);
    if (!allowed || !make_usual(*request, &usual))
        return 0;
    if (is_in_reach(*request, allowed, &usual))
        return allowed;
    int step = allowed <= clues_of(&usual.givens) ? 1 : -1;
    int nearest = first_in_reach(request, allowed, step, &usual);
    for (int beyond = 1; !nearest && beyond <= MOST_BEYOND_USUAL; beyond++) {
        int clues = clues_of(&usual.givens) + beyond * step;
        nearest = is_allowed(*request, clues) && is_in_reach(*request, clues, &usual) ? clues : 0;
    }
    return nearest;
}
