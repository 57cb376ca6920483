/* Brings a puzzle that has one solution to the level, the givens and the effort of a request, by small changes. */
#pragma once

#include "engine/core/rules.h"
#include "engine/latin/search.h"
#include "engine/latin/symmetry.h"

/* How a kind judges its puzzles. */
typedef struct {
    /* Looks no higher than `ceiling`: beyond that it is LEVEL_EXTREME. */
    Level (*level)(const Rules *rules, const Grid *givens, Level ceiling);
    /* For a puzzle of the request's level: as band_miss(), though of two misses it need only tell the worse. */
    double (*effort_miss)(const Request *request, const Puzzle *puzzle);
    /* True if singles finish the grid. Otherwise it has what they fill. */
    bool (*fill_singles)(const Rules *rules, uint8_t *squares, bool with_naked);
    void (*search)(const Rules *rules, Search *search);
} Judge;

typedef struct {
    const Request *request;
    const Judge *judge;
    const Rules *rules;
    const Orbits *orbits;
    Random *random;
    int usual_givens; /* with fewer, a puzzle is seldom within its band; or 0 */
    int most_givens;  /* that the band may ask for */
    int64_t guesses;  /* left for seeking fewer givens; it starts at 0 where the solution must stay */
} Tuning;

static inline bool tuning_has_level(const Tuning *tuning, const Grid *givens) {
    Level wanted = tuning->request->level;
    return level_meets(tuning->judge->level(tuning->rules, givens, wanted), wanted);
}

/* False if this puzzle leads to none. `has_level` saves a check if it is known to have the request's. */
bool tune(Tuning *tuning, Puzzle *puzzle, bool has_level);

/* The givens at which hiding should stop, or 0. A hard puzzle is better found with few, and then given more. */
int givens_to_stop_at(const Request *request);
