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

/* False once no new one turns up. */
bool shuffler_next(Shuffler *shuffler, Analysis *shuffled);
