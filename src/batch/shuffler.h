/* Shuffles of one puzzle, each different from all before it and from the puzzle itself, until they run out. */
#pragma once

#include "batch/analysis.h"

#include <glib.h>

typedef struct {
    Analysis original; /* with its solution and level known */
    unsigned moves;
    Random random;
    GHashTable *seen;
} Shuffler;

void shuffler_init(Shuffler *shuffler, const Analysis *original, unsigned moves, Random random);
void shuffler_clear(Shuffler *shuffler);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shuffler, shuffler_clear)

/* Lets the puzzle itself turn up as one of its shuffles. */
void shuffler_allow_original(Shuffler *shuffler);

/* False once no new one turns up. */
bool shuffler_next(Shuffler *shuffler, Analysis *shuffled);
