/* A kind of puzzle is this table of functions. Code outside the kind's own folder asks the table. */
#pragma once

#include "engine/core/grid.h"
#include "engine/core/level.h"
#include "engine/core/line.h"
#include "engine/core/random.h"
#include "engine/core/request.h"
#include "engine/core/step.h"
#include "engine/core/transform.h"

enum {
    COUNT_UNKNOWN = -1,               /* a count of solutions that ran out of guesses */
    FULL_BUDGET = 2000000,            /* guesses that a count may take when its answer is needed */
    QUICK_BUDGET = FULL_BUDGET / 100, /* and when it is one of many */
};

/* Ratings are whole numbers of tenths. */
enum {
    RATING_SCALE = 10,
    LOWEST_RATING = 10,
    EXTREME_RATING = 90, /* what the ladder cannot finish is rated above all that it can */
};

typedef struct {
    Level level;
    int rating;          /* of the hardest step */
    uint64_t techniques; /* a bit for each of the kind's that was used */
} Grade;

/*
 * The easiest steps from a position with no mistake. `struck` may be NULL, and has nothing of the solution. `givens` is
 * NULL unless the puzzle has one solution.
 */
typedef void Walk(const Grid *position, const StruckOut *struck, const Grid *givens, StepListener *listener,
                  void *data);

typedef struct Syllabus Syllabus; /* see syllabus.h */

typedef struct {
    const char *name;
    const char *title;       /* the name as it stands in a sentence */
    const char *line_fields; /* what its text line has after the size, for a message */
    unsigned controls;       /* each Control that a request may use */
    const int *sizes;        /* ended by 0 */
    int default_size;
    const char *const *technique_names; /* ended by NULL */
    unsigned moves;                     /* each ShuffleMove that keeps a puzzle the same */
    int largest_size_with_few_ids;      /* up to this size, only exact copies count as repeats */
    int few_solutions[MAX_SIZE + 1];    /* by size: how many solution_key() tells apart, if a book can use all */
    EffortBand bands[MAX_SIZE + 1][LEVEL_EXTREME]; /* by size and level; most sizes have none */

    /* The usual shape for one of `sizes`. */
    Shape (*shape)(int size);

    /* Its text line after NAME:SIZE, into a blank grid of that size. NULL where the line is the squares alone. */
    bool (*read_fields)(LineParser *parser, Grid *grid);

    /* Writes the same at `end`, and returns the new end. */
    char *(*write_fields)(char *end, const Grid *grid);

    /* The finished grid, with its clues, that a Latin square stands for. NULL unless it has blocks. */
    Grid (*from_latin_square)(const Grid *grid);

    /* Counts solutions up to `limit` within `budget` guesses. `first`, which may be NULL, receives one of them. */
    int (*count_solutions)(const Grid *grid, int limit, int64_t budget, Grid *first);

    /* The squares that break a rule as they stand. */
    SquareSet (*conflicts)(const Grid *grid);

    /* Replaces a request's defaults with what they mean, or says why no such puzzle exists. */
    Refusal (*resolve)(Request *request);

    /* Searches for a puzzle that meets a resolved request, for a bounded number of attempts. */
    bool (*generate)(const Request *request, Random *random, Puzzle *puzzle);

    /* Makes `puzzle->givens` from `puzzle->solution`, likewise. */
    Masking (*mask)(const Request *request, Random *random, Puzzle *puzzle);

    /* Both take a puzzle that has one solution. Effort grows with the time that people need. */
    Grade (*grade)(const Grid *givens, bool with_rating);
    double (*effort)(const Grid *givens, const Grid *solution, int rating);

    Walk *walk;
    const Syllabus *syllabus;

    /* What the rules alone leave possible. */
    void (*candidates)(const Grid *position, Candidates *candidates);

    /* An equivalent grid. One state of `random` moves a puzzle and its solution alike. */
    Grid (*shuffle)(const Grid *grid, unsigned moves, Random random);

    /* The same number for all shuffles of a puzzle. */
    uint64_t (*id)(const Grid *grid);

    /* The number by which two puzzles share a solution. Shuffles have the same, where that leaves enough others. */
    uint64_t (*solution_key)(const Grid *solution);
} Kind;

bool kind_has_size(const Kind *kind, int size);

/* Resolves a request, and gives it its level's band of effort unless it chooses the clues itself. */
Refusal kind_resolve(const Kind *kind, Request *request);

/* The number by which a puzzle counts as a repeat of another. */
uint64_t kind_repeat_key(const Kind *kind, const Grid *givens);
