#include "engine/doppelblock/line_cache.h"

#include <stdlib.h>

/* The number of slots affects the work that is counted, and so the point at which a seeded search gives up. */
enum { SLOT_BITS_BEYOND_SIZE = 4 };

LineCache *line_cache_new(int size) {
    size_t slots = (size_t)1 << (size + SLOT_BITS_BEYOND_SIZE);
    LineCache *cache = calloc(1, sizeof *cache + slots * sizeof(CachedLine));
    if (cache)
        cache->slot_mask = slots - 1;
    return cache;
}

void line_cache_free(LineCache *cache) {
    free(cache);
}
