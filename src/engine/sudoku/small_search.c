/*
 * Each try shows as few orbits as reach every set of blanks that has proved too many. That takes no logic, and after a
 * while mostly gives a puzzle that singles finish. Any other is what is wanted, or a near miss, or one more such set.
 */
#include "engine/sudoku/small_search.h"

#include "engine/sudoku/retrace.h"
#include "engine/sudoku/solver.h"
#include "engine/sudoku/stuck_sets.h"

enum {
    MEDIUM_TRIES = 150,
    HARDER_TRIES = 600,
    MOST_HIDDEN_AGAIN = 2,        /* orbits */
    FEWEST_BLANKS_OF_MEDIUM = 15, /* where singles are stuck; fewer need a harder step, or have two solutions */
};

typedef struct {
    const Tuning *tuning;
    Puzzle *puzzle;
    Retracer retracer;
    StuckSets stuck;
    int count; /* of orbits */
    uint64_t orbits[RETRACED_SQUARES];
    uint8_t order[RETRACED_SQUARES];
} SmallSearch;

static uint64_t fewest_that_reach_all(const SmallSearch *search) {
    StuckSetPass pass;
    stuck_pass_begin(&pass, &search->stuck, search->order, search->count);
    uint64_t shown = 0;
    for (int place = 0; place < search->count; place++) {
        bool is_needed = stuck_pass_needs(&pass, place);
        stuck_pass_keep(&pass, &search->stuck, search->order[place], is_needed);
        shown |= search->orbits[search->order[place]] & -(uint64_t)is_needed;
    }
    return shown;
}

static void remember(SmallSearch *search, uint64_t squares) {
    for (int orbit = 0; orbit < search->count; orbit++)
        stuck_sets_mark(&search->stuck, orbit, search->orbits[orbit] & squares);
    stuck_sets_end_set(&search->stuck);
}

static void write_givens(const SmallSearch *search, uint64_t shown) {
    Puzzle *puzzle = search->puzzle;
    puzzle->givens = puzzle->solution;
    for (int square = 0; square < search->tuning->rules->squares; square++)
        if (!(shown & retraced_bit(puzzle->solution.shape, square)))
            puzzle->givens.squares[square] = 0;
}

static bool medium_steps_finish(const Retracer *retracer, Trace trace) {
    return trace_advance(retracer, &trace, LEVEL_MEDIUM);
}

/* Adds each orbit that has a blank and leaves singles stuck. */
static uint64_t grow(const SmallSearch *search, Trace *stuck, uint64_t shown) {
    for (int place = 0; place < search->count; place++) {
        uint64_t orbit = search->orbits[search->order[place]];
        if (!(orbit & stuck->blanks))
            continue;
        Trace further = *stuck;
        trace_show(&search->retracer, &further, orbit);
        if (trace_advance(&search->retracer, &further, LEVEL_EASY))
            continue;
        *stuck = further;
        shown |= orbit;
    }
    return shown;
}

/* Growing ends in few different puzzles, so some orbits go again. */
static uint64_t vary(const SmallSearch *search, uint64_t shown) {
    int left = random_below(search->tuning->random, MOST_HIDDEN_AGAIN + 1);
    for (int place = 0; place < search->count && left; place++) {
        uint64_t fewer = shown & ~search->orbits[search->order[place]];
        if (fewer != shown && medium_steps_finish(&search->retracer, trace_begin(&search->retracer, fewer))) {
            shown = fewer;
            left--;
        }
    }
    return shown;
}

static bool try_for_medium(SmallSearch *search, Trace stuck, uint64_t shown) {
    shown = grow(search, &stuck, shown);
    if (__builtin_popcountll(stuck.blanks) < FEWEST_BLANKS_OF_MEDIUM ||
        !medium_steps_finish(&search->retracer, stuck)) {
        remember(search, stuck.blanks);
        return false;
    }
    for (int orbit = 0; orbit < search->count; orbit++)
        shown |= search->orbits[orbit] & stuck.blanks ? 0 : search->orbits[orbit];
    random_order(search->tuning->random, search->order, search->count);
    write_givens(search, vary(search, shown));
    return true;
}

/* Remembers how another solution differs, if there is one. */
static bool is_unique(SmallSearch *search, uint64_t shown) {
    const Tuning *tuning = search->tuning;
    write_givens(search, shown);
    uint8_t other[RETRACED_SQUARES];
    if (!find_other_solution(tuning->rules, search->puzzle->givens.squares, search->puzzle->solution.squares, other))
        return true;
    uint64_t differences = 0;
    for (int square = 0; square < RETRACED_SQUARES; square++)
        if (other[square] != search->puzzle->solution.squares[square])
            differences |= retraced_bit(tuning->rules->shape, square);
    remember(search, differences);
    return false;
}

/* Once it has grown, a position shows a second solution sooner, and one that differs in fewer squares. */
static bool try_for_harder(SmallSearch *search, Trace stuck, uint64_t shown) {
    Trace grown = stuck;
    grow(search, &grown, shown);
    if (!is_unique(search, ~grown.blanks) || !is_unique(search, ~stuck.blanks))
        return false;
    write_givens(search, shown);
    return tuning_has_level(search->tuning, &search->puzzle->givens);
}

bool small_search(const Tuning *tuning, Puzzle *puzzle) {
    const Orbits *orbits = tuning->orbits;
    SmallSearch search = {.tuning = tuning, .puzzle = puzzle, .count = orbits->count};
    retracer_init(&search.retracer, &puzzle->solution);
    for (int orbit = 0; orbit < orbits->count; orbit++)
        for (int i = 0; i < orbits->list[orbit].length; i++)
            search.orbits[orbit] |= retraced_bit(tuning->rules->shape, orbits->list[orbit].squares[i]);
    bool is_for_medium = tuning->request->level == LEVEL_MEDIUM;
    for (int left = is_for_medium ? MEDIUM_TRIES : HARDER_TRIES; left > 0; left--) {
        random_order(tuning->random, search.order, search.count);
        uint64_t shown = fewest_that_reach_all(&search);
        Trace stuck = trace_begin(&search.retracer, shown);
        if (!trace_advance(&search.retracer, &stuck, LEVEL_EASY) &&
            (is_for_medium ? try_for_medium : try_for_harder)(&search, stuck, shown))
            return true;
    }
    return false;
}
