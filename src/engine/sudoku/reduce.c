#include "engine/sudoku/reduce.h"

#include "engine/latin/logic/ladder.h"
#include "engine/latin/tuning.h"
#include "engine/sudoku/grade.h"
#include "engine/sudoku/solver.h"

#include <string.h>

/* One attempt, as far as it has come. */
typedef struct {
    Reducer *reducer;
    Grid *puzzle;
    bool did_singles_do; /* for the last orbit that was tried */
    int clues;
    int clues_in_box[MAX_SIZE]; /* kept only for a balanced request */
    uint8_t order[MAX_PLAIN_SQUARES];
} Reduction;

/* How far one pass over the orbits goes. */
typedef struct {
    Level ceiling;
    int clues;            /* to stop at, or 0 */
    bool stops_at_level;  /* as soon as the puzzle needs its ceiling */
    int blanks_unchecked; /* if not 0, it makes so many and checks none */
} Pass;

void reducer_init(Reducer *reducer, const Request *request) {
    reducer->request = request;
    reducer->solution = grid_blank(request->shape);
    rules_init_shape(&reducer->rules, request->shape);
    orbits_init(&reducer->orbits, request->shape, request->symmetry);
}

static bool differs_in(const Reducer *reducer, const Orbit *orbit, const uint8_t *other) {
    bool differs = false;
    for (int i = 0; i < orbit->length; i++)
        differs |= other[orbit->squares[i]] != reducer->solution.squares[orbit->squares[i]];
    return differs;
}

static void remember_ambiguity(Reducer *reducer, const uint8_t *other) {
    for (int i = 0; i < reducer->orbits.count && reducer->ambiguities.count < MOST_STUCK_SETS; i++)
        stuck_sets_mark(&reducer->ambiguities, i, differs_in(reducer, &reducer->orbits.list[i], other));
    stuck_sets_end_set(&reducer->ambiguities);
}

/* The puzzle had one solution with the orbit in it, so any other solution differs in one of the orbit's squares. */
static bool stays_unique(Reducer *reducer, const uint8_t *squares, const Orbit *orbit) {
    const uint8_t *solution = reducer->solution.squares;
    uint8_t known[MAX_PLAIN_SQUARES];
    memcpy(known, squares, sizeof known);
    for (int i = 0; i < orbit->length; i++) {
        int square = orbit->squares[i];
        if (known[square])
            continue;
        uint8_t other[MAX_MARKED_SQUARES];
        Search search = {.squares = known,
                         .banned = candidate_at(square, solution[square]),
                         .limit = 1,
                         .budget = FULL_BUDGET,
                         .first = other};
        sudoku_search(&reducer->rules, &search);
        if (search.count)
            remember_ambiguity(reducer, other);
        if (search_is_over(&search))
            return false;
        known[square] = solution[square];
    }
    return true;
}

/*
 * Whether the puzzle can do without an orbit that was just taken out. Logic that fills those squares again is where it
 * was before, so it can stop there; and a puzzle that logic finishes has one solution.
 */
static bool can_do_without(Reduction *reduction, const Orbit *orbit, Level ceiling) {
    Reducer *reducer = reduction->reducer;
    const Rules *rules = &reducer->rules;
    Goal goal = {orbit->squares, orbit->length};
    /* Except in a repair, a puzzle that comes out too hard is cheaper to ease, or to throw away, than to prevent. */
    bool may_be_too_hard = !reducer->request->has_pattern;
    uint8_t known[MAX_PLAIN_SQUARES];
    memcpy(known, reduction->puzzle->squares, sizeof known);
    bool with_naked = ceiling != LEVEL_BEGINNER;
    reduction->did_singles_do = rules->size == CLASSIC_SIZE ? sudoku_fill_singles(rules, known, with_naked)
                                                            : fill_singles(rules, known, with_naked, goal);
    if (reduction->did_singles_do)
        return true;
    if (ceiling <= LEVEL_EASY)
        return false;
    if (!is_large_size(rules->size)) {
        if (!stays_unique(reducer, known, orbit))
            return false;
        if (may_be_too_hard || ceiling > LEVEL_MEDIUM)
            return true;
    }
    PencilGrid grid;
    pencil_grid_init(&grid, rules, known);
    grid.acceptable_rating = ANY_RATING;
    return ladder_solve(&grid, ceiling, goal).level != LEVEL_EXTREME;
}

/* False if that leaves a box under its share. */
static bool show(Reduction *reduction, const Orbit *orbit, bool is_shown) {
    const Reducer *reducer = reduction->reducer;
    int size = reducer->rules.size;
    int change = is_shown ? 1 : -1;
    bool keeps_share = true;
    for (int i = 0; i < orbit->length; i++) {
        int square = orbit->squares[i];
        reduction->puzzle->squares[square] = is_shown ? reducer->solution.squares[square] : 0;
        reduction->clues += change;
        if (reducer->request->is_balanced) {
            int *in_box = &reduction->clues_in_box[reducer->rules.unit_of[square][UNIT_BOX] - UNIT_BOX * size];
            *in_box += change;
            keeps_share &= *in_box * size >= reducer->request->clues;
        }
    }
    return keeps_share;
}

static bool try_removing(Reduction *reduction, const Orbit *orbit, const Pass *pass) {
    if (show(reduction, orbit, false) && (pass->blanks_unchecked || can_do_without(reduction, orbit, pass->ceiling)))
        return true;
    show(reduction, orbit, true);
    return false;
}

static bool is_over(const Reduction *reduction, const Pass *pass) {
    int blanks = reduction->reducer->rules.squares - reduction->clues;
    return reduction->clues <= pass->clues || (pass->blanks_unchecked && blanks >= pass->blanks_unchecked);
}

/* No puzzle above easy should show more than an easy one. */
static bool has_reached(const Reduction *reduction, Level level) {
    const Rules *rules = &reduction->reducer->rules;
    if (reduction->did_singles_do || reduction->clues > usual_easy_clues(rules->squares))
        return false;
    return level == LEVEL_MEDIUM || sudoku_level(rules, reduction->puzzle, level - 1) == LEVEL_EXTREME;
}

/* Tries each orbit that is still there once. */
static void remove_orbits(Reduction *reduction, Pass pass) {
    const Reducer *reducer = reduction->reducer;
    const Orbits *orbits = &reducer->orbits;
    uint8_t shown[MAX_PLAIN_SQUARES] = {0};
    int count = 0;
    for (int i = 0; i < orbits->count; i++) {
        shown[count] = reduction->order[i];
        count += reduction->puzzle->squares[orbits->list[shown[count]].squares[0]] != 0;
    }
    bool has_ambiguities = reducer->ambiguities.count;
    StuckSetPass stuck;
    stuck_pass_begin(&stuck, &reducer->ambiguities, shown, has_ambiguities ? count : 0);
    OrbitPass counting = orbit_pass_begin(orbits, reduction->puzzle->squares, reducer->request->clues);
    for (int place = 0; place < count && !is_over(reduction, &pass); place++) {
        const Orbit *orbit = &orbits->list[shown[place]];
        bool was_removed = !set_has(&reducer->request->pattern, orbit->squares[0]) &&
                           orbit_pass_may_hide(&counting, orbit, reduction->clues) &&
                           !(has_ambiguities && stuck_pass_needs(&stuck, place)) &&
                           try_removing(reduction, orbit, &pass);
        if (has_ambiguities)
            stuck_pass_keep(&stuck, &reducer->ambiguities, shown[place], !was_removed);
        if (was_removed && pass.stops_at_level && has_reached(reduction, pass.ceiling))
            return;
    }
}

/* Shows the orbit that went last of those in which another solution differs. False if there is no other. */
static bool rule_out_another_solution(Reduction *reduction) {
    Reducer *reducer = reduction->reducer;
    uint8_t other[MAX_MARKED_SQUARES];
    if (!find_other_solution(&reducer->rules, reduction->puzzle->squares, reducer->solution.squares, other))
        return false;
    remember_ambiguity(reducer, other);
    int place = reducer->orbits.count - 1;
    while (!differs_in(reducer, &reducer->orbits.list[reduction->order[place]], other))
        place--;
    show(reduction, &reducer->orbits.list[reduction->order[place]], true);
    return true;
}

/* One search of a whole 9x9 is much quicker than one for each square, so most go first, and a few come back. */
static void reduce_classic(Reduction *reduction) {
    enum { BLANKS_UNCHECKED = 46 };
    const Request *request = reduction->reducer->request;
    Pass pass = {.ceiling = request->level, .clues = givens_to_stop_at(request), .blanks_unchecked = BLANKS_UNCHECKED};
    remove_orbits(reduction, pass);
    while (rule_out_another_solution(reduction))
        continue;
    pass.blanks_unchecked = 0;
    pass.stops_at_level = request->level == LEVEL_MEDIUM && band_is_set(request->effort);
    remove_orbits(reduction, pass);
}

/* The harder techniques are slow on a large grid, so they go on from where singles can take out no more. */
static void reduce_large(Reduction *reduction) {
    const Request *request = reduction->reducer->request;
    Level level = request->level;
    remove_orbits(reduction,
                  (Pass){.ceiling = level == LEVEL_BEGINNER ? level : LEVEL_EASY, .clues = givens_to_stop_at(request)});
    if (level <= LEVEL_EASY)
        return;
    if (level != LEVEL_ANY && !givens_to_stop_at(request))
        remove_orbits(reduction, (Pass){.ceiling = level, .stops_at_level = true});
    if (level == LEVEL_ANY || request->clues)
        remove_orbits(reduction, (Pass){.ceiling = level == LEVEL_ANY ? LEVEL_HARD : level, .clues = request->clues});
}

void reducer_attempt(Reducer *reducer, const Grid *solution, Random *random, Grid *puzzle) {
    const Request *request = reducer->request;
    if (!grid_equal(&reducer->solution, solution)) {
        reducer->solution = *solution;
        reducer->ambiguities = (StuckSets){0};
    }
    *puzzle = *solution;
    Reduction reduction = {.reducer = reducer, .puzzle = puzzle, .clues = reducer->rules.squares};
    for (int box = 0; box < request->shape.size; box++)
        reduction.clues_in_box[box] = request->shape.size;
    random_order(random, reduction.order, reducer->orbits.count);
    if (is_large_size(request->shape.size))
        reduce_large(&reduction);
    else if (request->shape.size == CLASSIC_SIZE && !request->has_pattern)
        reduce_classic(&reduction);
    else
        remove_orbits(&reduction, (Pass){.ceiling = request->level, .clues = givens_to_stop_at(request)});
}
