/* The wider vectors of x86, for code that is built once for each, and once for any processor. All give one result. */
#pragma once

#include <stdbool.h>

/* SHEETDOKU_WIDEST_VECTOR=256 or 128 leaves out the wider builds, so that the narrower can be timed. */
#if !defined(__x86_64__)
#define SHEETDOKU_WIDEST_VECTOR 128
#elif !defined(SHEETDOKU_WIDEST_VECTOR)
#define SHEETDOKU_WIDEST_VECTOR 512
#endif

#if SHEETDOKU_WIDEST_VECTOR > 128

#define AVX2_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define AVX512_TARGET __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,avx512bitalg,bmi,bmi2,popcnt")))

static inline bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}

/* The first processors with AVX-512 slowed their clocks for it. They lack BITALG, and so are left out. */
static inline bool has_avx512(void) {
    return __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") && has_avx2();
}

#endif
