/* Many new puzzles from one seed: the same ones, in the same order, with any number of threads, and no repeats. */
#pragma once

#include "batch/study.h"

#include <glib.h>

typedef struct {
    uint64_t seed;
    int threads;
    unsigned wanted;                              /* StudyPart */
    bool (*take)(const Study *study, void *data); /* false stops */
    void *data;
    GHashTable *seen;
    uint64_t orders; /* how many were made, so that each has random streams of its own */
} Maker;

typedef enum {
    MADE_ALL,
    MADE_STOPPED,
    MADE_TOO_RARE, /* the search for one puzzle failed more often than not */
    MADE_NO_MORE,  /* only repeats still come */
} Outcome;

/* For a maker whose first five fields are set. */
void maker_init(Maker *maker);
void maker_clear(Maker *maker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Maker, maker_clear)

/* The maker will repeat this puzzle no more than one of its own. */
void maker_avoid(Maker *maker, const Grid *givens);

/* Makes `count` puzzles for a settled request. `made` receives how many there were. */
Outcome maker_make(Maker *maker, const Request *request, long count, long *made);

/* The same, into an array of Study; the maker needs no `take` for it. */
Outcome maker_collect(Maker *maker, const Request *request, long count, GArray *puzzles);
