/*
 * The vectors of the 9x9 solver, for a file that has defined DIGITS_PER_VECTOR as 1, 2 or 4. Each digit has four lanes:
 *
 *     lane    0       1       2     3     4       5       6     7    ...
 *           band 0  band 1  band 2  -   band 0  band 1  band 2  -
 *           \----- first digit -----/   \----- second digit ----/
 */
#pragma once

#include "engine/sudoku/vector_inline.h"

#include <stdbool.h>
#include <stdint.h>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

enum {
    BAND_DIGITS = 9,
    BANDS = 3,
    LANES_PER_DIGIT = 4,
    BAND_LANES = LANES_PER_DIGIT * DIGITS_PER_VECTOR,
    VECTORS = (BAND_DIGITS + DIGITS_PER_VECTOR - 1) / DIGITS_PER_VECTOR,
    DIGIT_SLOTS = VECTORS * DIGITS_PER_VECTOR, /* the last may be unused */
};

typedef uint32_t BandVector __attribute__((vector_size(sizeof(uint32_t) * BAND_LANES)));

/*
 * Each build has these:
 *
 *     LANE_NUMBERS      0, 1, 2 ...
 *     next_band()       gives each lane the word of the band below it, in a ring
 *     other_digits()    swaps each digit with the one `distance` away, which is 1 or 2
 *     is_zero()
 *     bytes_equal()     a bit for each of 32 bytes that has a value; only with HAS_BYTES_EQUAL
 */

#if DIGITS_PER_VECTOR == 4

#define LANE_NUMBERS ((BandVector){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

VECTOR_INLINE BandVector next_band(BandVector words) {
    return (BandVector)_mm512_shuffle_epi32((__m512i)words, _MM_SHUFFLE(3, 0, 2, 1));
}

VECTOR_INLINE BandVector other_digits(BandVector words, int distance) {
    __m512i all = (__m512i)words;
    return (BandVector)(distance == 1 ? _mm512_shuffle_i32x4(all, all, _MM_SHUFFLE(2, 3, 0, 1))
                                      : _mm512_shuffle_i32x4(all, all, _MM_SHUFFLE(1, 0, 3, 2)));
}

VECTOR_INLINE bool is_zero(BandVector words) {
    return !_mm512_test_epi32_mask((__m512i)words, (__m512i)words);
}

#elif DIGITS_PER_VECTOR == 2

#define LANE_NUMBERS ((BandVector){0, 1, 2, 3, 4, 5, 6, 7})

VECTOR_INLINE BandVector next_band(BandVector words) {
    return (BandVector)_mm256_shuffle_epi32((__m256i)words, _MM_SHUFFLE(3, 0, 2, 1));
}

VECTOR_INLINE BandVector other_digits(BandVector words, int distance) {
    (void)distance;
    return (BandVector)_mm256_permute2x128_si256((__m256i)words, (__m256i)words, 1);
}

VECTOR_INLINE bool is_zero(BandVector words) {
    return _mm256_testz_si256((__m256i)words, (__m256i)words);
}

#else

#define LANE_NUMBERS ((BandVector){0, 1, 2, 3})

VECTOR_INLINE BandVector next_band(BandVector words) {
#if defined(__clang__)
    return __builtin_shufflevector(words, words, 1, 2, 0, 3);
#else
    return __builtin_shuffle(words, (BandVector){1, 2, 0, 3});
#endif
}

VECTOR_INLINE BandVector other_digits(BandVector words, int distance) {
    (void)distance;
    return words;
}

VECTOR_INLINE bool is_zero(BandVector words) {
#if defined(__wasm_simd128__)
    return !wasm_v128_any_true((v128_t)words);
#else
    typedef uint64_t Halves __attribute__((vector_size(sizeof words)));
    return !(((Halves)words)[0] | ((Halves)words)[1]);
#endif
}

#endif

#if DIGITS_PER_VECTOR > 1

#define HAS_BYTES_EQUAL

VECTOR_INLINE uint32_t bytes_equal(const uint8_t *bytes, int value) {
    __m256i all = _mm256_loadu_si256((const void *)bytes);
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(all, _mm256_set1_epi8((char)value)));
}

#elif defined(__wasm_simd128__)

#define HAS_BYTES_EQUAL

VECTOR_INLINE uint32_t bytes_equal(const uint8_t *bytes, int value) {
    v128_t wanted = wasm_i8x16_splat((int8_t)value);
    return (uint32_t)wasm_i8x16_bitmask(wasm_i8x16_eq(wasm_v128_load(bytes), wanted)) |
           (uint32_t)wasm_i8x16_bitmask(wasm_i8x16_eq(wasm_v128_load(bytes + 16), wanted)) << 16;
}

#endif

/* The digit of each lane of vector number `index`. */
VECTOR_INLINE BandVector digits_of_lanes(int index) {
    return LANE_NUMBERS / LANES_PER_DIGIT + (uint32_t)(index * DIGITS_PER_VECTOR);
}

/* What any digit of a vector has, in the lanes of each. */
VECTOR_INLINE BandVector in_any_digit(BandVector words) {
#pragma GCC unroll 2
    for (int distance = 1; distance < DIGITS_PER_VECTOR; distance *= 2)
        words |= other_digits(words, distance);
    return words;
}
