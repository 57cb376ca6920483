#include "engine/reach.h"

#include "engine/kinds.h"

enum { TRIALS = 3, MOST_BEYOND_USUAL = 6 };

typedef struct {
    const Request *request;
    const Grid *solution;
    int usual; /* clues, in a puzzle for which none were asked */
} Reach;

/* The request with this many clues. False if it is refused. */
static bool resolve_with(const Reach *reach, int clues, Request *request) {
    *request = *reach->request;
    request->clues = clues;
    request->count = 1;
    request->has_pattern = false;
    request->pattern = (SquareSet){{0}};
    if (request->was_symmetry_default)
        request->symmetry = SYMMETRY_DEFAULT;
    return kind_by_id((KindId)request->shape.kind)->resolve(request).reason == REQUEST_POSSIBLE;
}

/* Returns the clues of the puzzle, or 0 if none was made. */
static int make(const Reach *reach, const Request *request, uint64_t trial) {
    const Kind *kind = kind_by_id((KindId)request->shape.kind);
    Random random = random_stream(0, trial);
    Puzzle puzzle = {.solution = reach->solution ? *reach->solution : grid_blank(request->shape)};
    if (reach->solution ? kind->mask(request, &random, &puzzle) != MASKED : !kind->generate(request, &random, &puzzle))
        return 0;
    return shape_has(request->shape, RULE_OUTSIDE_SUMS) ? grid_clue_count(&puzzle.givens) : grid_filled(&puzzle.givens);
}

static Reach reach_begin(const Request *request, const Grid *solution) {
    Reach reach = {request, solution, 0};
    Request usual;
    if (resolve_with(&reach, 0, &usual))
        reach.usual = make(&reach, &usual, 0);
    return reach;
}

int reach_usual_clues(const Request *request) {
    return reach_begin(request, NULL).usual;
}

static bool is_allowed(const Reach *reach, int clues, Request *request) {
    return clues != reach->request->clues && clues > 0 && clues <= shape_squares(reach->request->shape) &&
           resolve_with(reach, clues, request);
}

static bool is_in_reach(const Reach *reach, int clues) {
    Request request;
    if (!is_allowed(reach, clues, &request))
        return false;
    request.is_hasty = true;
    for (uint64_t trial = 0; trial < TRIALS; trial++)
        if (!make(reach, &request, trial))
            return false;
    return true;
}

/* The higher of two that are as near; or 0. */
static int nearest_allowed(const Reach *reach) {
    int wanted = reach->request->clues < MAX_SQUARES ? reach->request->clues : MAX_SQUARES;
    Request request;
    for (int distance = 0; distance <= MAX_SQUARES; distance++)
        for (int sign = 1; sign >= -1; sign -= 2)
            if (is_allowed(reach, wanted + sign * distance, &request))
                return wanted + sign * distance;
    return 0;
}

/*
 * Puzzles get commoner all the way to the usual number, so this goes by halving; but only among the numbers that get a
 * symmetry, or among those that get none. 0 if none of them will do.
 */
static int first_in_reach(const Reach *reach, int beyond_reach, int step, bool is_symmetric) {
    int allowed[MAX_SQUARES];
    int count = 0;
    Request request;
    for (int clues = beyond_reach + step; (reach->usual - clues) * step >= 0; clues += step)
        if (is_allowed(reach, clues, &request) && (request.symmetry != SYMMETRY_NONE) == is_symmetric)
            allowed[count++] = clues;
    int nearest = count;
    for (int first = 0; first < nearest;) {
        int middle = (first + nearest) / 2;
        if (is_in_reach(reach, allowed[middle]))
            nearest = middle;
        else
            first = middle + 1;
    }
    return nearest < count ? allowed[nearest] : 0;
}

int reach_nearest_clues(const Request *request, const Grid *solution) {
    Reach reach = reach_begin(request, solution);
    int allowed = nearest_allowed(&reach);
    if (!allowed || !reach.usual)
        return 0;
    if (is_in_reach(&reach, allowed))
        return allowed;
    int step = allowed <= reach.usual ? 1 : -1;
    int nearest = first_in_reach(&reach, allowed, step, false);
    if (!nearest)
        nearest = first_in_reach(&reach, allowed, step, true);
    for (int beyond = 1; !nearest && beyond <= MOST_BEYOND_USUAL; beyond++)
        nearest = is_in_reach(&reach, reach.usual + beyond * step) ? reach.usual + beyond * step : 0;
    return nearest;
}
