#include "engine/core/kind.h"

bool kind_has_size(const Kind *kind, int size) {
    for (const int *known = kind->sizes; *known; known++)
        if (*known == size)
            return true;
    return false;
}

uint64_t kind_repeat_key(const Kind *kind, const Grid *givens) {
    return givens->shape.size <= kind->largest_size_with_few_ids ? grid_hash(givens) : kind->id(givens);
}

Refusal kind_resolve(const Kind *kind, Request *request) {
    bool chooses_clues = request->clues || request->has_pattern || request->is_minimal || request->operations;
    chooses_clues |= request->is_balanced && request->shape.size != kind->default_size;
    Refusal refusal = kind->resolve(request);
    if (!chooses_clues && request->level < LEVEL_EXTREME)
        request->effort = kind->bands[request->shape.size][request->level];
    return refusal;
}
