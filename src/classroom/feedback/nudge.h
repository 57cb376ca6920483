/* A hint for a child: where to look and how. It names no value, since on paper nothing can be kept for later. */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"
#include "batch/analysis.h"

typedef struct {
    const char *text;      /* lasts as long as the pool; NULL if there is nothing left to do */
    const char *technique; /* its name, as a lesson has it; NULL if none goes further */
    SquareSet area;        /* that the text speaks of */
} Nudge;

/* `position` has no mistake. */
Nudge nudge_for(const Words *words, const Analysis *puzzle, const Grid *position, StringPool *pool);
