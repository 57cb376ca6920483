#include "batch/history.h"

#include "batch/key_set.h"
#include "engine/kinds.h"

RepeatKeys repeat_keys_of(const Grid *givens, const Grid *solution) {
    const Kind *kind = kind_of(givens);
    return (RepeatKeys){.puzzle = kind_repeat_key(kind, givens),
                        .solution = solution ? kind->solution_key(solution) : 0,
                        .has_solution = solution != NULL};
}

void history_init(History *history) {
    *history = (History){key_set_new(), key_set_new()};
}

void history_clear(History *history) {
    g_clear_pointer(&history->puzzles, g_hash_table_unref);
    g_clear_pointer(&history->solutions, g_hash_table_unref);
}

bool history_add(History *history, RepeatKeys keys) {
    if (keys.has_solution)
        key_set_add(history->solutions, keys.solution);
    return key_set_add(history->puzzles, keys.puzzle);
}

Reuse history_reuse(const History *history, RepeatKeys keys) {
    if (key_set_find(history->puzzles, keys.puzzle))
        return REUSES_PUZZLE;
    return keys.has_solution && key_set_find(history->solutions, keys.solution) ? REUSES_SOLUTION : REUSES_NOTHING;
}
