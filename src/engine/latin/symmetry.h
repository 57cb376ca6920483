/* Orbits: the groups of squares that a symmetry shows or hides together. */
#pragma once

#include "engine/core/random.h"
#include "engine/core/request.h"

enum { MAX_ORBIT = 4 };

typedef struct {
    int length; /* 1, 2 or 4 */
    uint16_t squares[MAX_ORBIT];
} Orbit;

typedef struct {
    int count;
    int of_length[MAX_ORBIT + 1];
    Orbit list[MAX_SQUARES];
} Orbits;

void orbits_init(Orbits *orbits, Shape shape, Symmetry symmetry);

static inline bool orbit_is_shown(const Orbit *orbit, const Puzzle *puzzle) {
    return puzzle->givens.squares[orbit->squares[0]];
}

static inline void orbit_show_in(const Orbit *orbit, uint8_t *squares, const uint8_t *solution, bool is_shown) {
    for (int i = 0; i < orbit->length; i++)
        squares[orbit->squares[i]] = is_shown ? solution[orbit->squares[i]] : 0;
}

static inline void orbit_show(const Orbit *orbit, Puzzle *puzzle, bool is_shown) {
    orbit_show_in(orbit, puzzle->givens.squares, puzzle->solution.squares, is_shown);
}

/* One of those that a puzzle shows, or hides. There must be one. */
const Orbit *orbits_draw(const Orbits *orbits, const Puzzle *puzzle, bool is_shown, Random *random);

/* Whether some of the orbits, counted by their length, hold exactly `squares` squares. */
bool orbits_can_total(const int of_length[MAX_ORBIT + 1], int squares);

/* The numbers of givens that a kind allows. */
typedef struct {
    int least, most;
    int fewest_symmetric; /* below this, a symmetry that was not asked for makes puzzles too rare */
    bool (*allows)(const Request *request, const Orbits *orbits, int clues); /* a further test; or NULL */
} ClueLimits;

/* The number nearest to `wanted` that the limits and the request's symmetry allow; or 0. */
int symmetry_nearest_clues(const Request *request, ClueLimits limits, int wanted);

/* A request that names no symmetry gets a half turn, unless its number of givens rules that out or is very low. */
void symmetry_resolve_default(Request *request, ClueLimits limits);

/* One pass that tries to hide each orbit of a puzzle in turn. */
typedef struct {
    int wanted;                 /* givens; 0 for as few as can be */
    int untried[MAX_ORBIT + 1]; /* orbits that are shown, by their length */
} OrbitPass;

OrbitPass orbit_pass_begin(const Orbits *orbits, const uint8_t *squares, int wanted);

/*
 * Counts an orbit as tried. Whether, if it went from so many givens, the untried could still leave the number wanted.
 * Once that is reached, any may go.
 */
bool orbit_pass_may_hide(OrbitPass *pass, const Orbit *orbit, int clues);
