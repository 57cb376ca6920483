/*
 * A walk from puzzle to puzzle. Each step hides an orbit and lists the solutions that are then left. If there is one,
 * the orbit was not needed. Otherwise any orbit whose values belong to just one of them makes another puzzle.
 */
#include "engine/latin/sparse_walk.h"

#include <string.h>

enum {
    MOST_LISTED = 64,       /* solutions; with more, a step costs much and seldom leads anywhere */
    MOST_IDLE_STEPS = 2000, /* that lose no given; a walk can get caught among few puzzles */
    VALUE_SLOTS = 128,      /* for the values of an orbit; only those of four squares ever share one */
    GUESSES_OF_STEP = 10,   /* what a step costs besides its search */
    GUESSES_OF_LEVEL = 100, /* and telling a puzzle's level */
};

typedef struct {
    Tuning *tuning;
    Puzzle *puzzle;
    int givens;
    int shown[MAX_ORBIT + 1]; /* orbits, by their length */
    int count;
    uint8_t solutions[MOST_LISTED * MAX_MARKED_SQUARES];
} SparseWalk;

static const uint8_t *solution_at(const SparseWalk *walk, int index) {
    return &walk->solutions[index * walk->tuning->rules->squares];
}

/* False if there are too many. */
static bool list_solutions(SparseWalk *walk) {
    Tuning *tuning = walk->tuning;
    Search search = {.squares = walk->puzzle->givens.squares,
                     .limit = MOST_LISTED,
                     .budget = tuning->guesses - GUESSES_OF_STEP,
                     .first = walk->solutions,
                     .keeps_all = true};
    tuning->judge->search(tuning->rules, &search);
    tuning->guesses = search.budget;
    walk->count = search.count;
    return !search_is_over(&search);
}

static unsigned slot_of(const Orbit *orbit, const uint8_t *solution) {
    unsigned number = 0;
    for (int i = 0; i < orbit->length; i++)
        number = number * MAX_MARKED_SIZE + solution[orbit->squares[i]];
    return number % VALUE_SLOTS;
}

/* A solution, other than the puzzle's own if `is_own_orbit`, whose values in the orbit no other has; or NULL. */
static const uint8_t *singled_out_by(const SparseWalk *walk, const Orbit *orbit, bool is_own_orbit) {
    uint8_t counts[VALUE_SLOTS] = {0};
    uint8_t slots[MOST_LISTED];
    for (int i = 0; i < walk->count; i++) {
        slots[i] = (uint8_t)slot_of(orbit, solution_at(walk, i));
        counts[slots[i]]++;
    }
    if (is_own_orbit)
        counts[slot_of(orbit, walk->puzzle->solution.squares)] = 0;
    for (int left = walk->count, i = random_below(walk->tuning->random, left); left--; i = i ? i - 1 : walk->count - 1)
        if (counts[slots[i]] == 1)
            return solution_at(walk, i);
    return NULL;
}

/* Shows a like orbit in place of the one that was just hidden. */
static bool replace(SparseWalk *walk, const Orbit *hidden) {
    const Orbits *orbits = walk->tuning->orbits;
    uint16_t order[MAX_SQUARES];
    random_long_order(walk->tuning->random, order, orbits->count);
    for (int i = 0; i < orbits->count; i++) {
        const Orbit *orbit = &orbits->list[order[i]];
        if (orbit->length != hidden->length || orbit_is_shown(orbit, walk->puzzle))
            continue;
        const uint8_t *solution = singled_out_by(walk, orbit, orbit == hidden);
        if (solution) {
            memcpy(walk->puzzle->solution.squares, solution, (size_t)walk->tuning->rules->squares);
            orbit_show(orbit, walk->puzzle, true);
            return true;
        }
    }
    return false;
}

static bool can_reach_wanted(const SparseWalk *walk) {
    return orbits_can_total(walk->shown, walk->givens - walk->tuning->request->clues);
}

static void count_orbit(SparseWalk *walk, const Orbit *orbit, int change) {
    walk->shown[orbit->length] += change;
    walk->givens += change * orbit->length;
}

/* False if the puzzle stays as it was. */
static bool take_step(SparseWalk *walk) {
    const Orbit *orbit = orbits_draw(walk->tuning->orbits, walk->puzzle, true, walk->tuning->random);
    orbit_show(orbit, walk->puzzle, false);
    if (list_solutions(walk)) {
        count_orbit(walk, orbit, -1);
        if (walk->count == 1 && can_reach_wanted(walk))
            return true;
        count_orbit(walk, orbit, 1);
        if (replace(walk, orbit))
            return true;
    }
    orbit_show(orbit, walk->puzzle, true);
    return false;
}

bool sparse_walk(Tuning *tuning, Puzzle *puzzle) {
    if (tuning->guesses <= 0)
        return false;
    SparseWalk walk = {.tuning = tuning, .puzzle = puzzle};
    const Orbits *orbits = tuning->orbits;
    for (const Orbit *orbit = orbits->list; orbit < orbits->list + orbits->count; orbit++)
        count_orbit(&walk, orbit, orbit_is_shown(orbit, puzzle));
    for (int idle = 0; idle < MOST_IDLE_STEPS && tuning->guesses > 0 && can_reach_wanted(&walk); idle++) {
        int before = walk.givens;
        if (!take_step(&walk))
            continue;
        idle = walk.givens < before ? 0 : idle;
        if (walk.givens != tuning->request->clues)
            continue;
        tuning->guesses -= GUESSES_OF_LEVEL;
        if (tuning_has_level(tuning, &puzzle->givens))
            return true;
    }
    return false;
}
