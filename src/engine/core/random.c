#include "engine/core/random.h"

#include "engine/core/bits.h"

Random random_stream(uint64_t seed, uint64_t index) {
    return (Random){mix_bits(mix_bits(seed + 1) + index)};
}

uint64_t random_next(Random *random) {
    random->state += GOLDEN_RATIO_64;
    return mix_bits(random->state);
}

int random_below(Random *random, int bound) {
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

int random_bit(Random *random, unsigned bits) {
    for (int skipped = random_below(random, bit_count(bits)); skipped > 0; skipped--)
        bits &= bits - 1;
    return lowest_bit(bits);
}

int random_weighted(Random *random, const uint8_t *weights, int count) {
    int total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    int index = 0;
    for (int draw = random_below(random, total); draw >= weights[index]; index++)
        draw -= weights[index];
    return index;
}

void random_long_order(Random *random, uint16_t *order, int count) {
    Random own = *random; /* which can stay in a register */
    for (int i = 0; i < count; i++) {
        int other = random_below(&own, i + 1);
        order[i] = 0;
        order[i] = order[other];
        order[other] = (uint16_t)i;
    }
    *random = own;
}

void random_order(Random *random, uint8_t *order, int count) {
    uint16_t wide[UINT8_MAX + 1];
    random_long_order(random, wide, count);
    for (int i = 0; i < count; i++)
        order[i] = (uint8_t)wide[i];
}
