/*
 * For code that is built once for any processor and once for AVX2. The file of the AVX2 build defines VECTOR_TARGET
 * first. Helpers are always inlined, so that their vectors stay in registers.
 */
#pragma once

#ifndef VECTOR_TARGET
#define VECTOR_TARGET
#endif

#define VECTOR_INLINE static inline __attribute__((always_inline)) VECTOR_TARGET
