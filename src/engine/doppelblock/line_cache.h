/* Remembers what lines of one size were filtered to, since a search meets the same lines again and again. */
#pragma once

#include "engine/core/random.h"
#include "engine/doppelblock/line_filter.h"

/*
 * A line, its clue and a strength. The squares go into the two words by turns, each pushing the rest up. Ahead of them
 * one word has the clue, the strength, and a 1 that tells any key from an empty slot:
 *
 *     | clue + 1 | strength: 2 bits | 1 | square 1 | square 3 | ...     9 bits for each square
 *     |                             0 | square 0 | square 2 | ...
 */
typedef struct {
    uint64_t next, last; /* the word that would take another square, and the one that took the last */
} LineKey;

typedef struct {
    LineKey key;
    LineCandidates kept;
} CachedLine;

typedef struct {
    uint64_t slot_mask;
    int64_t work; /* all the filtering that went through it: a measure of time that is the same on every machine */
    CachedLine slots[];
} LineCache;

/* The caller frees it. NULL if there is no memory. */
LineCache *line_cache_new(int size);
void line_cache_free(LineCache *cache);

/* The key of a line whose squares' candidates are `stride` apart. */
static inline LineKey line_key(const uint16_t *candidates, int stride, int size, int clue, LineStrength strength) {
    enum { BITS_PER_SQUARE = MAX_CLUED_SIZE - 1 };
    LineKey key = {.next = 0, .last = (uint64_t)(clue + 1) << 3 | (uint64_t)strength << 1 | 1};
    for (int position = 0; position < size; position++)
        key = (LineKey){.next = key.last, .last = key.next << BITS_PER_SQUARE | candidates[position * stride]};
    return key;
}

/*
 * Points `kept` at the place for a key's answer, and says whether the answer is there. If not, the caller must put it
 * there. This is inline because the generator spends much of its time in it.
 */
static inline bool line_cache_find(LineCache *cache, LineKey key, int clue, LineCandidates **kept) {
    /* Filtering a line takes about as long as finding this many. */
    enum { FILTER_WORK = 10, UNCLUED_FILTER_WORK = 60 };
    CachedLine *slot = &cache->slots[mix_bits(key.next * GOLDEN_RATIO_64 + key.last) & cache->slot_mask];
    *kept = &slot->kept;
    if (slot->key.next == key.next && slot->key.last == key.last) {
        cache->work++;
        return true;
    }
    cache->work += clue == NO_CLUE ? UNCLUED_FILTER_WORK : FILTER_WORK;
    slot->key = key;
    return false;
}
