#include "engine/sudoku/logic/tight_sets.h"

#include "engine/core/bits.h"
#include "engine/sudoku/logic/small_sets.h"

typedef struct {
    const uint16_t *sets;
    int count, n;
} Family;

static bool bites(const Family *family, TightSet tight) {
    for (int i = 0; i < family->count; i++)
        if (!(tight.chosen >> i & 1) && (family->sets[i] & tight.members))
            return true;
    return false;
}

static bool extend(const Family *family, unsigned eligible, int missing, TightSet so_far, TightSet *found) {
    if (!missing) {
        *found = so_far;
        return bites(family, so_far);
    }
    for (int spare = bit_count(eligible) - missing; spare >= 0; spare--) {
        int i = take_bit(&eligible);
        TightSet larger = {so_far.chosen | 1U << i, so_far.members | family->sets[i]};
        if (bit_count(larger.members) <= family->n && extend(family, eligible, missing - 1, larger, found))
            return true;
    }
    return false;
}

bool find_tight_set(const uint16_t *sets, int count, int n, TightSet *found) {
    unsigned eligible = small_sets(sets, n);
    uint16_t open = 0;
    for (int i = 0; i < MAX_SIZE; i++)
        open = (uint16_t)(open + (sets[i] != 0));
    /* The sets left over are tight the other way round. If they are fewer, that smaller pattern does the same work. */
    if (open < 2 * n || bit_count(eligible) < n)
        return false;
    return extend(&(Family){sets, count, n}, eligible, n, (TightSet){0, 0}, found);
}
