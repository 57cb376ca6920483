/*
 * Many new puzzles from one seed: the same ones, in the same order, with any number of threads. No puzzle comes twice,
 * and no solution until new ones stop turning up.
 */
#pragma once

#include "batch/analysis.h"
#include "batch/history.h"

#include <glib.h>

typedef struct {
    uint64_t seed;
    int threads;
    unsigned wanted;                                    /* AnalysisPart */
    bool (*take)(const Analysis *analysis, void *data); /* false stops */
    void *data;
    /* After each attempt, with how many it has made in all; false stops. It may be NULL. */
    bool (*progress)(long made, void *progress_data);
    void *progress_data;

    /* Its own: */
    History used;  /* avoided, or made for `take` */
    History dealt; /* made for owners */
    GHashTable *request_seeds;
    uint64_t avoided_sum; /* of those puzzles' keys */
    long made;
    long shared_solutions; /* how many of those made have the solution of an earlier or an avoided one */
    long outside_band;     /* and how many lie outside their level's band of effort, since it had run out */
} Generator;

typedef enum {
    MADE_ALL,
    MADE_STOPPED,
    MADE_TOO_RARE, /* the search for one puzzle failed more often than not */
    MADE_NO_MORE,  /* only repeats still come */
} GeneratorOutcome;

/* Sets up the fields that are its own. */
void generator_init(Generator *generator);
void generator_clear(Generator *generator);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Generator, generator_clear)

/* The generator will repeat neither this puzzle nor its solution. What it avoids has a part in its seed. */
void generator_avoid(Generator *generator, const Grid *givens);

/* The same with no part in the seed, so that only a puzzle that would repeat it changes. */
void generator_reserve(Generator *generator, RepeatKeys keys);

/* How much of a puzzle was avoided, reserved or made. */
Reuse generator_reuse(const Generator *generator, RepeatKeys keys);

/* Makes `count` puzzles for a resolved request. `made` receives how many there were. */
GeneratorOutcome generator_make(Generator *generator, const Request *request, long count, long *made);

/* The same from attempt number `first` on. These are the puzzles from that number on if no earlier one was dropped. */
GeneratorOutcome generator_make_from(Generator *generator, const Request *request, long first, long count, long *made);

/* Gives the generator a `take` that appends to an array of Analysis. */
void generator_keep_in(Generator *generator, GArray *puzzles);

/* As generator_make(), into such an array. */
GeneratorOutcome generator_collect(Generator *generator, const Request *request, long count, GArray *puzzles);

/* One of several who each get puzzles of their own. */
typedef struct {
    uint64_t identity;
    Analysis *puzzles; /* receives them */
} PuzzleOwner;

/*
 * Makes `count` puzzles for each PuzzleOwner, from streams of their own. An owner draws again only if another was
 * given that very puzzle or, where solutions are plentiful, its solution; so one's puzzles seldom depend on the rest.
 */
GeneratorOutcome generator_deal(Generator *generator, const Request *request, long count, const GArray *owners,
                                long *made);
