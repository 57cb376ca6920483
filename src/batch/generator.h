/* Many new puzzles from one seed: the same ones, in the same order, with any number of threads, and no repeats. */
#pragma once

#include "batch/analysis.h"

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
    GHashTable *seen;
    uint64_t requests; /* how many it has had, so that each has random streams of its own */
    long made;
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

/* The generator will repeat this puzzle no more than one of its own. */
void generator_avoid(Generator *generator, const Grid *givens);

/* Makes `count` puzzles for a resolved request. `made` receives how many there were. */
GeneratorOutcome generator_make(Generator *generator, const Request *request, long count, long *made);

/* The same, into an array of Analysis; the generator needs no `take` for it. */
GeneratorOutcome generator_collect(Generator *generator, const Request *request, long count, GArray *puzzles);
