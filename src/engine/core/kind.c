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
