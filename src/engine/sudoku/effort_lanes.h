/*
 * Arithmetic on LANES numbers of 16 bits at once: 32 with AVX-512, 16 with AVX2, or 8 anywhere. A mask has all of a
 * lane's bits set for true, which is -1, so subtracting masks counts them.
 */
#pragma once

#include "engine/sudoku/vector_inline.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint16_t Lanes __attribute__((vector_size(2 * LANES)));
typedef int16_t SignedLanes __attribute__((vector_size(2 * LANES)));

VECTOR_INLINE Lanes in_all_lanes(int number) {
    return (Lanes){0} + (uint16_t)number;
}

/* For numbers within 15 bits, because x86 compares only signed lanes. */
VECTOR_INLINE Lanes exceeds(Lanes a, Lanes b) {
    return (Lanes)((SignedLanes)a > (SignedLanes)b);
}

VECTOR_INLINE Lanes either(Lanes mask, Lanes if_true, Lanes if_false) {
    return (mask & if_true) | (~mask & if_false);
}

#if LANES == 32

VECTOR_INLINE bool any_lane(Lanes lanes) {
    return _mm512_test_epi16_mask((__m512i)lanes, (__m512i)lanes);
}

VECTOR_INLINE Lanes larger(Lanes a, Lanes b) {
    return (Lanes)_mm512_max_epi16((__m512i)a, (__m512i)b);
}

/* fraction / 65536 of `whole`, rounded down. */
VECTOR_INLINE Lanes share_of(Lanes fraction, Lanes whole) {
    return (Lanes)_mm512_mulhi_epu16((__m512i)fraction, (__m512i)whole);
}

/* Only the low four bits of an index count. */
VECTOR_INLINE Lanes look_up(const uint8_t table[16], Lanes indexes) {
    __m256i twice = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table));
    return (Lanes)_mm512_permutexvar_epi16((__m512i)indexes, _mm512_cvtepu8_epi16(twice));
}

VECTOR_INLINE Lanes count_bits(Lanes bits) {
    return (Lanes)_mm512_popcnt_epi16((__m512i)bits);
}

#elif LANES == 16

VECTOR_INLINE bool any_lane(Lanes lanes) {
    return !_mm256_testz_si256((__m256i)lanes, (__m256i)lanes);
}

VECTOR_INLINE Lanes larger(Lanes a, Lanes b) {
    return (Lanes)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

VECTOR_INLINE Lanes share_of(Lanes fraction, Lanes whole) {
    return (Lanes)_mm256_mulhi_epu16((__m256i)fraction, (__m256i)whole);
}

VECTOR_INLINE Lanes look_up_bytes(const uint8_t table[16], Lanes indexes) {
    __m256i in_both_halves = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table));
    return (Lanes)_mm256_shuffle_epi8(in_both_halves, (__m256i)indexes);
}

VECTOR_INLINE Lanes look_up(const uint8_t table[16], Lanes indexes) {
    return look_up_bytes(table, indexes & 15) & 255;
}

VECTOR_INLINE Lanes count_bits(Lanes bits) {
    static const uint8_t in_nibble[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    Lanes in_bytes = look_up_bytes(in_nibble, bits & 0x0f0f) + look_up_bytes(in_nibble, bits >> 4 & 0x0f0f);
    return (Lanes)_mm256_maddubs_epi16((__m256i)in_bytes, _mm256_set1_epi8(1));
}

#elif defined(__wasm_simd128__)

#include <wasm_simd128.h>

VECTOR_INLINE bool any_lane(Lanes lanes) {
    return wasm_v128_any_true((v128_t)lanes);
}

VECTOR_INLINE Lanes larger(Lanes a, Lanes b) {
    return (Lanes)wasm_i16x8_max((v128_t)a, (v128_t)b);
}

VECTOR_INLINE Lanes share_of(Lanes fraction, Lanes whole) {
    v128_t first = wasm_u32x4_extmul_low_u16x8((v128_t)fraction, (v128_t)whole);
    v128_t last = wasm_u32x4_extmul_high_u16x8((v128_t)fraction, (v128_t)whole);
    return __builtin_shufflevector((Lanes)first, (Lanes)last, 1, 3, 5, 7, 9, 11, 13, 15);
}

VECTOR_INLINE Lanes look_up(const uint8_t table[16], Lanes indexes) {
    return (Lanes)wasm_i8x16_swizzle(wasm_v128_load(table), (v128_t)(indexes & 15)) & 255;
}

VECTOR_INLINE Lanes count_bits(Lanes bits) {
    return (Lanes)wasm_u16x8_extadd_pairwise_u8x16(wasm_i8x16_popcnt((v128_t)bits));
}

#else

VECTOR_INLINE bool any_lane(Lanes lanes) {
    typedef uint64_t Halves __attribute__((vector_size(16)));
    return ((Halves)lanes)[0] | ((Halves)lanes)[1];
}

VECTOR_INLINE Lanes larger(Lanes a, Lanes b) {
    return either(exceeds(a, b), a, b);
}

VECTOR_INLINE Lanes share_of(Lanes fraction, Lanes whole) {
    for (int lane = 0; lane < LANES; lane++)
        whole[lane] = (uint16_t)((uint32_t)fraction[lane] * whole[lane] >> 16);
    return whole;
}

VECTOR_INLINE Lanes look_up(const uint8_t table[16], Lanes indexes) {
    indexes &= 15;
    return (Lanes){table[indexes[0]], table[indexes[1]], table[indexes[2]], table[indexes[3]],
                   table[indexes[4]], table[indexes[5]], table[indexes[6]], table[indexes[7]]};
}

VECTOR_INLINE Lanes count_bits(Lanes bits) {
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    return ((bits + (bits >> 4)) & 0x0f0f) * 0x0101 >> 8;
}

#endif
