#include "batch/shuffler.h"

#include "batch/key_set.h"
#include "engine/kinds.h"

/* With one of n shuffles left, 20n draws miss it once in e^20 times. */
enum { DRAWS_PER_SHUFFLE = 20, LEAST_DRAWS = 200 };

void shuffler_init(Shuffler *shuffler, const Analysis *original, unsigned moves, Random random) {
    *shuffler = (Shuffler){*original, moves, random, key_set_new()};
    analysis_complete(&shuffler->original, ANALYSIS_LEVEL);
    key_set_add(shuffler->seen, grid_hash(&original->givens));
}

void shuffler_clear(Shuffler *shuffler) {
    if (shuffler->seen)
        g_hash_table_unref(shuffler->seen);
}

void shuffler_allow_original(Shuffler *shuffler) {
    uint64_t key = grid_hash(&shuffler->original.givens);
    g_hash_table_remove(shuffler->seen, &key);
}

bool shuffler_next(Shuffler *shuffler, Analysis *shuffled) {
    const Analysis *original = &shuffler->original;
    const Kind *kind = kind_of(&original->givens);
    for (guint draws = DRAWS_PER_SHUFFLE * g_hash_table_size(shuffler->seen) + LEAST_DRAWS; draws > 0; draws--) {
        Random random = {random_next(&shuffler->random)};
        *shuffled = (Analysis){.givens = kind->shuffle(&original->givens, shuffler->moves, random),
                               .known = ANALYSIS_SOLUTION,
                               .solutions = original->solutions};
        if (!key_set_add(shuffler->seen, grid_hash(&shuffled->givens)))
            continue;
        if (original->solutions != SOLUTIONS_UNIQUE)
            return true;
        shuffled->solution = kind->shuffle(&original->solution, shuffler->moves, random);
        /* The order of a puzzle's steps should not matter to its level. This makes sure that it never does. */
        analysis_complete(shuffled, ANALYSIS_LEVEL);
        if (shuffled->grade.level == original->grade.level)
            return true;
    }
    return false;
}
