#include "engine/latin/givens.h"

#include "engine/latin/latin.h"
#include "engine/latin/progress.h"
#include "engine/latin/solver.h"
#include "engine/latin/tuning.h"

#include <string.h>

enum { ATTEMPTS_PER_SOLUTION = 8, WALK_GUESSES = 2000000 };

/* 0 for as few as the level allows. */
static int usual_clues(Level level, int squares) {
    enum { BEGINNER_NINTHS = 5, EASY_FIFTHS = 2 };
    if (level == LEVEL_BEGINNER)
        return (squares * BEGINNER_NINTHS + 8) / 9;
    return level == LEVEL_EASY ? squares * EASY_FIFTHS / 5 : 0;
}

Refusal givens_resolve(Request *request, Level hardest) {
    Refusal refusal = request_limit_level(request, hardest);
    if (refusal.reason != REQUEST_POSSIBLE)
        return refusal;
    int squares = shape_squares(request->shape);
    /* Two digits that are never given could swap, and a few blanks always leave a hidden single. */
    int least = request->level == LEVEL_BEGINNER ? fewest_shown_to_beginner(request->shape) : request->shape.size - 1;
    int most =
        request->level == LEVEL_BEGINNER || request->level == LEVEL_ANY ? squares - 1 : squares - request->shape.size;
    ClueLimits limits = {.least = least, .most = most};
    symmetry_resolve_default(request, limits);
    int wanted = request->clues ? request->clues : usual_clues(request->level, squares);
    int nearest = wanted ? symmetry_nearest_clues(request, limits, wanted) : 0;
    if (request->clues && nearest != wanted)
        return (Refusal){wanted < least || wanted > most ? REFUSED_CLUES : REFUSED_SYMMETRY, 0};
    request->clues = nearest;
    return refusal;
}

/* One attempt, as far as it has come. */
typedef struct {
    const Rules *rules;
    const Orbits *orbits;
    const uint8_t *solution;
    uint8_t *squares;
    int clues;
    Level level; /* the highest that finding hidden squares again has needed, which is the puzzle's */
    uint16_t order[MAX_SQUARES];
} Hiding;

static bool has_second_solution(const Hiding *hiding, const uint8_t *known, const Orbit *orbit) {
    for (int i = 0; i < orbit->length; i++) {
        int square = orbit->squares[i];
        Search search = {.squares = known,
                         .banned = candidate_at(square, hiding->solution[square]),
                         .limit = 1,
                         .budget = CHECK_BUDGET};
        if (!known[square])
            latin_search(hiding->rules, &search);
        if (search.count)
            return true;
    }
    return false;
}

/* Logic that fills the orbit again is where it was before, so it can stop there; and what it finishes is unique. */
static bool can_do_without(Hiding *hiding, const Orbit *orbit, Level ceiling) {
    const Rules *rules = hiding->rules;
    Goal goal = {orbit->squares, orbit->length};
    uint8_t known[MAX_SQUARES];
    memcpy(known, hiding->squares, (size_t)rules->squares);
    if (fill_singles(rules, known, ceiling != LEVEL_BEGINNER, goal))
        return true;
    if (ceiling <= LEVEL_EASY && !shape_has(rules->shape, RULES_OF_NUMBERS))
        return false;
    if (ceiling > LEVEL_MEDIUM && has_second_solution(hiding, known, orbit))
        return false;
    Progress progress;
    progress_begin(&progress, rules, known);
    if (!progress_advance(&progress, ceiling, goal))
        return false;
    if (progress.needed > hiding->level)
        hiding->level = progress.needed;
    return true;
}

static void show_orbit(Hiding *hiding, const Orbit *orbit, bool is_shown) {
    orbit_show_in(orbit, hiding->squares, hiding->solution, is_shown);
    hiding->clues += is_shown ? orbit->length : -orbit->length;
}

/* Tries each orbit that is still there once, or until the puzzle has the level `enough`. */
static void hide_orbits(Hiding *hiding, Level ceiling, Level enough, int wanted) {
    const Orbits *orbits = hiding->orbits;
    OrbitPass pass = orbit_pass_begin(orbits, hiding->squares, wanted);
    for (int i = 0; i < orbits->count && hiding->clues > wanted && hiding->level != enough; i++) {
        const Orbit *orbit = &orbits->list[hiding->order[i]];
        if (!hiding->squares[orbit->squares[0]] || !orbit_pass_may_hide(&pass, orbit, hiding->clues))
            continue;
        show_orbit(hiding, orbit, false);
        if (!can_do_without(hiding, orbit, ceiling))
            show_orbit(hiding, orbit, true);
    }
}

/* Returns the level that it needed, or LEVEL_EASY for anything less. */
static Level hide_squares(const Tuning *tuning, Puzzle *puzzle) {
    const Request *request = tuning->request;
    const Rules *rules = tuning->rules;
    puzzle->givens = puzzle->solution;
    Hiding hiding = {
        rules, tuning->orbits, puzzle->solution.squares, puzzle->givens.squares, rules->squares, LEVEL_EASY, {0}};
    random_long_order(tuning->random, hiding.order, tuning->orbits->count);
    Level level = request->level;
    int wanted = givens_to_stop_at(request);
    /* Singles take out most squares, at a small part of the cost. */
    hide_orbits(&hiding, level == LEVEL_BEGINNER ? LEVEL_BEGINNER : LEVEL_EASY, LEVEL_ANY, wanted);
    /* Going on once the level is reached is slow on a large grid, and would heap chain upon chain. */
    bool stops_early = rules->size > MAX_MARKED_SIZE || level == LEVEL_EXPERT;
    if (level > LEVEL_EASY)
        hide_orbits(&hiding, level == LEVEL_ANY ? LEVEL_HARD : level, stops_early ? level : LEVEL_ANY, wanted);
    if (stops_early && request->clues && hiding.level == level)
        hide_orbits(&hiding, level, LEVEL_ANY, request->clues);
    return hiding.level;
}

/* With too few givens for a beginner, singles alone tell whether it is easy. */
static Level level_of(const Rules *rules, const Grid *givens, Level ceiling) {
    if (ceiling != LEVEL_EASY || shape_has(rules->shape, RULES_OF_NUMBERS) ||
        grid_filled(givens) >= fewest_shown_to_beginner(rules->shape))
        return latin_new_level(rules, givens->squares, ceiling);
    Grid position = *givens;
    return fill_singles(rules, position.squares, true, WHOLE_GRID) ? LEVEL_EASY : LEVEL_EXTREME;
}

static bool fill_all_singles(const Rules *rules, uint8_t *squares, bool with_naked) {
    return fill_singles(rules, squares, with_naked, WHOLE_GRID);
}

/* It borrows the orbits, which it sets up, and the rules, which it does not. */
static Tuning tuning_for(const Request *request, const Rules *rules, Orbits *orbits, Random *random) {
    static const Judge judge = {level_of, latin_effort_miss, fill_all_singles, latin_search};
    orbits_init(orbits, request->shape, request->symmetry);
    return (Tuning){.request = request,
                    .judge = &judge,
                    .rules = rules,
                    .orbits = orbits,
                    .random = random,
                    .most_givens = usual_clues(LEVEL_EASY, shape_squares(request->shape))};
}

/* A search is bounded by attempts, never by the clock, so that every machine gives the same answer. */
static int attempts_for(const Request *request) {
    enum { SMALL_SQUARES = 6 * 6, SMALL_ATTEMPTS = 40000, USUAL_ATTEMPTS = 4000, LARGE_ATTEMPTS = 64 };
    enum { LARGE_ATTEMPTS_IN_BAND = 512 };
    int squares = shape_squares(request->shape);
    int if_large = band_is_set(request->effort) ? LARGE_ATTEMPTS_IN_BAND : LARGE_ATTEMPTS;
    int unless_small = squares <= MAX_MARKED_SQUARES ? USUAL_ATTEMPTS : if_large;
    return (int)request_budget(request, squares <= SMALL_SQUARES ? SMALL_ATTEMPTS : unless_small);
}

static bool try_hiding(Tuning *tuning, PuzzleTest *test, int attempts, Puzzle *puzzle) {
    const Request *request = tuning->request;
    Grid solution = puzzle->solution;
    while (attempts-- > 0 && tuning->guesses >= 0) {
        puzzle->solution = solution;
        Level level = hide_squares(tuning, puzzle);
        bool is_too_easy = needs_more_than_singles(request->level) && level < request->level;
        bool will_walk = tuning->guesses && request->clues && grid_filled(&puzzle->givens) > request->clues;
        bool has_level = level == request->level && level > LEVEL_EASY;
        if ((!is_too_easy || will_walk) && tune(tuning, puzzle, has_level) && (!test || test(request, &puzzle->givens)))
            return true;
    }
    return false;
}

bool fill_blank_grid(Shape shape, Random *random, Grid *solution, Rules *rules) {
    *solution = grid_blank(shape);
    rules_init(rules, solution);
    return latin_fill(rules, solution, FILL_BUDGET, random);
}

bool givens_generate(const Request *request, SolutionMaker *make, PuzzleTest *test, Random *random, Puzzle *puzzle) {
    Rules rules;
    Orbits orbits;
    Tuning tuning = tuning_for(request, &rules, &orbits, random);
    if (shape_squares(request->shape) <= MAX_MARKED_SQUARES)
        tuning.guesses = request_budget(request, WALK_GUESSES);
    for (int left = attempts_for(request); left > 0 && tuning.guesses >= 0; left--) {
        if (!make(request->shape, random, &puzzle->solution, &rules))
            continue;
        if (try_hiding(&tuning, test, left < ATTEMPTS_PER_SOLUTION ? left : ATTEMPTS_PER_SOLUTION, puzzle))
            return true;
        left -= ATTEMPTS_PER_SOLUTION;
    }
    return false;
}

static bool try_masking(const Request *request, PuzzleTest *test, int attempts, Random *random, Puzzle *puzzle) {
    Rules rules;
    rules_init(&rules, &puzzle->solution);
    Orbits orbits;
    Tuning tuning = tuning_for(request, &rules, &orbits, random);
    return try_hiding(&tuning, test, attempts, puzzle);
}

Masking givens_mask(const Request *request, PuzzleTest *test, Random *random, Puzzle *puzzle) {
    return try_masking(request, test, attempts_for(request), random, puzzle) ? MASKED : MASK_TOO_RARE;
}

Masking givens_mask_clued(const Request *request, Random *random, Puzzle *puzzle) {
    enum { ATTEMPTS = 20 };
    Request own = *request;
    own.symmetry = SYMMETRY_NONE;
    own.clues = own.level == LEVEL_BEGINNER ? fewest_shown_to_beginner(own.shape) : 0;
    own.effort = (EffortBand){0};
    if (try_masking(&own, NULL, ATTEMPTS, random, puzzle))
        return MASKED;
    /* The last attempt stands. For a beginner it only has more givens than the least. */
    return own.level == LEVEL_BEGINNER || request->level_is_default ? MASKED : MASK_OTHER_LEVEL;
}
