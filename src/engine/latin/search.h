/* What every complete solver is asked and answers, so that they are interchangeable. */
#pragma once

#include "engine/core/kind.h"

enum {
    /* A fill that takes more guesses has made an early choice that cannot work, and starting again is quicker. */
    FILL_BUDGET = 1000,
    CHECK_BUDGET = 200, /* guesses in search of a second solution, after which logic has to tell */
};

typedef struct {
    const uint8_t *squares; /* the givens, as in a Grid; they may break the rules */
    Candidate banned;       /* a value that one blank square may not hold, or value 0 */
    int limit;              /* stop at this many solutions */
    int64_t budget;         /* guesses left; below 0 afterwards if they ran out */
    Random *random;         /* guess in a random order; may be NULL */
    uint8_t *first;         /* receives the first solution; may be NULL */
    bool keeps_all;         /* `first` has room for `limit` solutions, and receives them all */
    int count;              /* the solutions found */
} Search;

static inline bool search_is_over(const Search *search) {
    return search->count >= search->limit || search->budget < 0;
}

/* Counts a solution, and returns where its squares go; or NULL. */
static inline uint8_t *search_add_solution(Search *search, int squares) {
    int earlier = search->count++;
    return search->first && (!earlier || search->keeps_all) ? &search->first[earlier * squares] : NULL;
}

/* As Kind.count_solutions returns it. */
static inline int search_result(const Search *search) {
    return search->budget < 0 && search->count < search->limit ? COUNT_UNKNOWN : search->count;
}

/* Which of a square's candidates to guess first. */
static inline int search_choose_digit(const Search *search, unsigned candidates) {
    return search->random ? random_bit(search->random, candidates) : lowest_bit(candidates);
}
