/* Makes many drafts for a technique, each from a puzzle of the kind's own generator, and keeps the best. */
#pragma once

#include "engine/technique_draft.h"

typedef struct TechniqueSearch TechniqueSearch;

enum { USUAL_PATIENCE = 1500000 /* about a tenth of a second's work */ };
enum { FLAWLESS = 0, UNUSABLE = INT32_MAX };

struct TechniqueSearch {
    const Request *request;
    Aim aim;
    Random *random;
    int patience; /* after so much work, the best so far will do */

    /* Replaces the kind's generator, and counts as USUAL_PATIENCE. Its givens need the technique. May be NULL. */
    bool (*make_beginning)(const Request *request, Random *random, Puzzle *puzzle);

    /* Takes a completed draft further, and says how far it falls short: from FLAWLESS to UNUSABLE. */
    int (*finish)(const TechniqueSearch *search, Draft *draft);

    /* Its own: */
    Orbits orbits, single_squares;
    int64_t work, work_at_last_need;
    int least_flaws;
    Puzzle best;
};

/* The caller fills in the first members. False if nothing usable turned up within that work, in a Deducer's units. */
bool technique_search_run(TechniqueSearch *search, int work_per_square);
