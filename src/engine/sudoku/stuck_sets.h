/*
 * Sets of one solution's squares that could not be filled when all were blank, so that a puzzle must show a square of
 * each. With a bit for each set, a pass that hides orbits asks about all of them at once.
 */
#pragma once

#include "engine/latin/symmetry.h"

enum { MOST_STUCK_SETS = 128 };

typedef uint64_t SetBits __attribute__((vector_size(MOST_STUCK_SETS / 8)));

/* For grids up to 9x9. */
typedef struct {
    int count;
    SetBits in_orbit[MAX_MARKED_SQUARES]; /* the sets that have a square there */
} StuckSets;

/* Notes that the set which is being added has a square in an orbit. Sets that do not fit are left out. */
static inline void stuck_sets_mark(StuckSets *sets, int orbit, bool has_square) {
    if (sets->count < MOST_STUCK_SETS)
        sets->in_orbit[orbit][sets->count / 64] |= (uint64_t)has_square << sets->count % 64;
}

static inline void stuck_sets_end_set(StuckSets *sets) {
    sets->count++;
}

/* One pass over a full grid's orbits in some order. */
typedef struct {
    SetBits kept;                          /* the sets with a square in an orbit that stays */
    SetBits later[MAX_MARKED_SQUARES + 1]; /* and those with one in an orbit from each place in the order on */
} StuckSetPass;

static inline void stuck_pass_begin(StuckSetPass *pass, const StuckSets *sets, const uint8_t *order, int count) {
    pass->kept = pass->later[count] = (SetBits){0};
    for (int place = count - 1; place >= 0; place--)
        pass->later[place] = pass->later[place + 1] | sets->in_orbit[order[place]];
}

/* Whether the orbit at this place is the last that some set has. */
static inline bool stuck_pass_needs(const StuckSetPass *pass, int place) {
    SetBits only_here = pass->later[place] & ~pass->later[place + 1] & ~pass->kept;
    return only_here[0] | only_here[1];
}

static inline void stuck_pass_keep(StuckSetPass *pass, const StuckSets *sets, int orbit, bool is_kept) {
    pass->kept |= sets->in_orbit[orbit] & -(uint64_t)is_kept;
}
