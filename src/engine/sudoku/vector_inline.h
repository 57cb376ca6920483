/*
 * For code that is built once for any processor and once for each of vector_targets.h, whose files define VECTOR_TARGET
 * first. Helpers are always inlined, so that their vectors stay in registers.
 */
#pragma once

#ifndef VECTOR_TARGET
#define VECTOR_TARGET
#endif

#define VECTOR_INLINE static inline __attribute__((always_inline)) VECTOR_TARGET
