/*
 * Small sets as bits. A set of values has bit v-1 for value v; a set of positions has bit i for position i. In the
 * engine a variable called `digit` is a value's bit, so it counts from 0.
 */
#pragma once

#include <stdbool.h>

static inline int bit_count(unsigned bits) {
#if defined(__x86_64__) || defined(__i386__)
    /* Without a population-count instruction the builtin is a library call, which is slower than this. */
    bits -= (bits >> 1) & 0x55555555U;
    bits = (bits & 0x33333333U) + ((bits >> 2) & 0x33333333U);
    return (int)((((bits + (bits >> 4)) & 0x0f0f0f0fU) * 0x01010101U) >> 24);
#else
    return __builtin_popcount(bits);
#endif
}

/* `bits` must not be empty. */
static inline int lowest_bit(unsigned bits) {
    return __builtin_ctz(bits);
}

/* `bits` must not be empty. */
static inline int highest_bit(unsigned bits) {
    return 31 - __builtin_clz(bits);
}

/* The set of the positions below `count`, which is less than 32. */
static inline unsigned lowest_bits(int count) {
    return (1U << count) - 1;
}

/* Without a branch: for 0 the subtraction wraps, and the two sides are equal. */
static inline bool is_one_bit(unsigned bits) {
    return (bits ^ (bits - 1)) > bits - 1;
}

static inline bool is_two_bits(unsigned bits) {
    return is_one_bit(bits & (bits - 1));
}

/* The empty set for a blank. */
static inline unsigned value_bit(int value) {
    return (1U << value) >> 1;
}

static inline int lowest_value(unsigned values) {
    return lowest_bit(values) + 1;
}

/* The values that are smaller than one of these, or larger. The set must not be empty. */
static inline unsigned values_below_some(unsigned values) {
    return lowest_bits(highest_bit(values));
}

static inline unsigned values_above_some(unsigned values) {
    return ~lowest_bits(lowest_bit(values) + 1);
}

/* Removes the lowest member of a set that is not empty, and returns its position. */
static inline int take_bit(unsigned *bits) {
    int position = lowest_bit(*bits);
    *bits &= *bits - 1;
    return position;
}
