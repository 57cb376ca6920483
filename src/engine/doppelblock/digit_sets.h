/*
 * Any number of equally long sets of digits, as one vector with a bit for each set: bit s stands for the set whose
 * members are the bits of s.
 *
 *     bit     7       6     5     4    3     2    1    0
 *     set  {1,2,3}  {2,3} {1,3}  {3} {1,2}  {2}  {1}  {}
 *
 * Adding digit d to every set that lacks it is one shift by 2^(d-1). Digit 7 picks the vector's word. Digit 8 needs no
 * bit: a set has it if the others leave the set one short. A parameter called `digit` counts from 0.
 */
#pragma once

#include "engine/core/grid.h"

enum {
    MOST_DIGITS = MAX_CLUED_SIZE - 2,
    WORD_DIGIT = 6,   /* picks the word; those below it pick the bit */
    IMPLIED_DIGIT = 7 /* follows from the sets' length */
};

typedef uint64_t DigitSets __attribute__((vector_size(16)));

/* Only the set with no digit. */
#define ONLY_EMPTY_SET ((DigitSets){1, 0})

static inline bool sets_are_none(DigitSets sets) {
    return !(sets[0] | sets[1]);
}

static inline void sets_include(DigitSets *sets, unsigned digits) {
    (*sets)[digits >> WORD_DIGIT & 1] |= (uint64_t)1 << (digits % 64);
}

/* Every set of this length that lacks a digit. */
static inline DigitSets sets_without(int digit, int length) {
    /* For each of the first seven digits; then for the implied one, at even and at odd lengths. */
    static const DigitSets lacking[MOST_DIGITS + 1] = {
        {0x5555555555555555U, 0x5555555555555555U}, {0x3333333333333333U, 0x3333333333333333U},
        {0x0f0f0f0f0f0f0f0fU, 0x0f0f0f0f0f0f0f0fU}, {0x00ff00ff00ff00ffU, 0x00ff00ff00ff00ffU},
        {0x0000ffff0000ffffU, 0x0000ffff0000ffffU}, {0x00000000ffffffffU, 0x00000000ffffffffU},
        {0xffffffffffffffffU, 0x0000000000000000U}, {0x9669699669969669U, 0x6996966996696996U},
        {0x6996966996696996U, 0x9669699669969669U},
    };
    return lacking[digit == IMPLIED_DIGIT ? digit + (length & 1) : digit];
}

/* Every set, or none. The conditions are too erratic for a branch to be foreseen. */
static inline DigitSets sets_all_if(bool condition) {
    static const DigitSets none_or_all[2] = {{0, 0}, {UINT64_MAX, UINT64_MAX}};
    return none_or_all[condition];
}

static inline DigitSets sets_all_if_candidate(unsigned candidates, int digit) {
    return sets_all_if(candidates >> digit & 1);
}

/* Adds a digit to sets that all lack it. */
static inline DigitSets sets_adding(DigitSets sets, int digit) {
    if (digit < WORD_DIGIT)
        return sets << (1U << digit);
    return digit == WORD_DIGIT ? (DigitSets){0, sets[0]} : sets;
}

/* The sets of this length that a digit makes into one of `longer`. */
static inline DigitSets sets_leading_to(DigitSets longer, int length, int digit) {
    DigitSets shorter = longer;
    if (digit < WORD_DIGIT)
        shorter = longer >> (1U << digit);
    else if (digit == WORD_DIGIT)
        shorter = (DigitSets){longer[1], 0};
    return shorter & sets_without(digit, length);
}

/* The sets that one more digit, out of the candidates, makes from those of this length. */
static inline DigitSets sets_extended(DigitSets sets, int length, unsigned candidates) {
    DigitSets longer = {0};
#pragma GCC unroll 8
    for (int digit = 0; digit < MOST_DIGITS; digit++)
        longer |= sets_adding(sets & sets_without(digit, length) & sets_all_if_candidate(candidates, digit), digit);
    return longer;
}
