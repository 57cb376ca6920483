/* A kind of puzzle is this table of functions. Code outside the kind's own folder asks the table. */
#pragma once

#include "engine/core/grid.h"
#include "engine/core/level.h"
#include "engine/core/random.h"
#include "engine/core/request.h"

enum {
    MAX_LINE = MAX_SQUARES + 8, /* a puzzle's text line with its terminator */
    COUNT_UNKNOWN = -1,         /* a count of solutions that ran out of guesses */
    FULL_BUDGET = 2000000,      /* guesses that a count may take when its answer is needed */
};

typedef struct {
    const char *name;
    const char *title; /* the name as it stands in a sentence */
    const int *sizes;  /* ended by 0 */
    int default_size;

    /* The usual shape for one of `sizes`. */
    Shape (*shape)(int size);

    /* Writes the text line and returns its length. */
    int (*to_line)(const Grid *grid, char line[MAX_LINE]);

    /* Counts solutions up to `limit` within `budget` guesses. `first`, which may be NULL, receives one of them. */
    int (*count_solutions)(const Grid *grid, int limit, long budget, Grid *first);

    /* The squares that break a rule as they stand. */
    SquareSet (*conflicts)(const Grid *grid);

    /* Replaces a request's defaults with what they mean, or says why no such puzzle exists. */
    Refusal (*settle)(Request *request);

    /* Searches for a puzzle that meets a settled request, for a bounded number of attempts. */
    bool (*generate)(const Request *request, Random *random, Puzzle *puzzle);

    /* The level of a puzzle that has one solution. */
    Level (*level)(const Grid *givens);
} Kind;

bool kind_has_size(const Kind *kind, int size);
