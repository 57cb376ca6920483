#include "engine/core/kind.h"

bool kind_has_size(const Kind *kind, int size) {
    for (const int *known = kind->sizes; *known; known++)
        if (*known == size)
            return true;
    return false;
}
