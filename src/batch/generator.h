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
    GHashTable *seen;
    uint64_t orders; /* how many were made, so that each has random streams of its own */
} Generator;

typedef enum {
    MADE_ALL,
    MADE_STOPPED,
    MADE_TOO_RARE, /* the search for one puzzle failed more often than not */
    MADE_NO_MORE,  /* only repeats still come */
} Outcome;

/* For a maker whose first five fields are set. */
void generator_init(Generator *generator);
void generator_clear(Generator *generator);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Generator, generator_clear)

/* The maker will repeat this puzzle no more than one of its own. */
void generator_avoid(Generator *generator, const Grid *givens);

/* Makes `count` puzzles for a settled request. `made` receives how many there were. */
Outcome generator_make(Generator *generator, const Request *request, long count, long *made);

/* The same, into an array of Analysis; the maker needs no `take` for it. */
Outcome generator_collect(Generator *generator, const Request *request, long count, GArray *puzzles);
