#include "engine/sudoku/general_solver.h"

#include "engine/core/bits.h"
#include "engine/sudoku/geometry.h"

#include <string.h>

typedef struct {
    uint16_t candidates[MAX_SQUARES];
    uint16_t placed[MAX_UNITS]; /* the values that each unit has */
    uint8_t values[MAX_SQUARES];
    uint64_t changed; /* units that may have a new hidden single */
} GeneralState;

typedef struct {
    Geometry geometry;
    Search *search;
    /* How often each unit has ended a branch. Guessing near past failures keeps large grids from repeating them. */
    int failures[MAX_UNITS];
} GeneralSolver;

/* Places a value and every naked single that follows from it. */
static bool place(GeneralSolver *solver, GeneralState *state, int square, unsigned bit) {
    const Geometry *geometry = &solver->geometry;
    uint8_t singles[MAX_SQUARES] = {(uint8_t)square};
    state->candidates[square] &= (uint16_t)bit;
    for (int waiting = 1; waiting;) {
        square = singles[--waiting];
        bit = state->candidates[square];
        if (!bit)
            return false;
        state->candidates[square] = 0;
        state->values[square] = (uint8_t)lowest_value(bit);
        state->changed |= geometry_units_at(geometry, square);
        for (int type = 0; type < UNIT_TYPES; type++) {
            int unit = geometry->unit_of[square][type];
            state->placed[unit] |= (uint16_t)bit;
            for (int i = 0; i < geometry->size; i++) {
                int peer = geometry->members[unit][i];
                if (!(state->candidates[peer] & bit))
                    continue;
                state->candidates[peer] &= (uint16_t)~bit;
                state->changed |= geometry_units_at(geometry, peer);
                if (!state->candidates[peer]) {
                    solver->failures[unit]++;
                    return false;
                }
                if (is_one_bit(state->candidates[peer]))
                    singles[waiting++] = (uint8_t)peer;
            }
        }
    }
    return true;
}

static bool place_hidden_singles(GeneralSolver *solver, GeneralState *state) {
    const Geometry *geometry = &solver->geometry;
    while (state->changed) {
        int unit = __builtin_ctzll(state->changed);
        state->changed &= state->changed - 1;
        const uint8_t *members = geometry->members[unit];
        unsigned once = 0;
        unsigned twice = 0;
        for (int i = 0; i < geometry->size; i++) {
            twice |= once & state->candidates[members[i]];
            once |= state->candidates[members[i]];
        }
        if ((once | state->placed[unit]) != geometry->full_set) {
            solver->failures[unit]++;
            return false;
        }
        for (int i = 0; once != twice && i < geometry->size; i++) {
            unsigned only_here = state->candidates[members[i]] & ~twice;
            if (only_here && !place(solver, state, members[i], only_here & -only_here))
                return false;
        }
    }
    return true;
}

/* The blank square with the fewest candidates for the failures around it, or -1. */
static int choose_square(const GeneralSolver *solver, const GeneralState *state) {
    int best = -1;
    int64_t best_surplus = 1;
    int64_t best_weight = 0;
    for (int square = 0; square < solver->geometry.squares; square++) {
        if (state->values[square])
            continue;
        const uint8_t *units = solver->geometry.unit_of[square];
        int64_t weight =
            INT64_C(1) + solver->failures[units[0]] + solver->failures[units[1]] + solver->failures[units[2]];
        int64_t surplus = bit_count(state->candidates[square]) - 1;
        if (weight * best_surplus > best_weight * surplus) {
            best = square;
            best_surplus = surplus;
            best_weight = weight;
        }
    }
    return best;
}

/* Takes a value, or with 0 none, from a square, and places what is left if that is a single. */
static bool eliminate(GeneralSolver *solver, GeneralState *state, int square, unsigned bit) {
    state->candidates[square] &= (uint16_t)~bit;
    unsigned left = state->candidates[square];
    state->changed |= geometry_units_at(&solver->geometry, square);
    return left && (!is_one_bit(left) || place(solver, state, square, left));
}

static void explore(GeneralSolver *solver, GeneralState *state) {
    Search *search = solver->search;
    while (!search_is_over(search) && place_hidden_singles(solver, state)) {
        int square = choose_square(solver, state);
        if (square < 0) {
            if (!search->count && search->first)
                memcpy(search->first, state->values, (size_t)solver->geometry.squares);
            search->count++;
            return;
        }
        unsigned candidates = state->candidates[square];
        unsigned bit = 1U << search_choose_digit(search, candidates);
        GeneralState guess = *state;
        search->budget--;
        if (place(solver, &guess, square, bit))
            explore(solver, &guess);
        if (!eliminate(solver, state, square, bit))
            return;
    }
}

static bool set_up(GeneralSolver *solver, GeneralState *state) {
    const Geometry *geometry = &solver->geometry;
    const Search *search = solver->search;
    for (int square = 0; square < geometry->squares; square++) {
        state->values[square] = search->squares[square];
        unsigned bit = value_bit(state->values[square]);
        for (int type = 0; type < UNIT_TYPES; type++) {
            if (state->placed[geometry->unit_of[square][type]] & bit)
                return false;
            state->placed[geometry->unit_of[square][type]] |= (uint16_t)bit;
        }
    }
    for (int square = 0; square < geometry->squares; square++) {
        const uint8_t *units = geometry->unit_of[square];
        unsigned taken = state->placed[units[0]] | state->placed[units[1]] | state->placed[units[2]];
        if (square == search->banned.square)
            taken |= value_bit(search->banned.value);
        state->candidates[square] = state->values[square] ? 0 : (uint16_t)(geometry->full_set & ~taken);
    }
    for (int square = 0; square < geometry->squares; square++)
        if (!state->values[square] && !eliminate(solver, state, square, 0))
            return false;
    return true;
}

void general_search(Shape shape, Search *search) {
    GeneralSolver solver;
    geometry_init(&solver.geometry, shape);
    solver.search = search;
    memset(solver.failures, 0, sizeof solver.failures);
    GeneralState state = {0};
    if (set_up(&solver, &state))
        explore(&solver, &state);
}
