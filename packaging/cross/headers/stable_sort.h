// Fontconfig leaves the choice between two fonts that match equally well to qsort(). glibc's keeps their order, and
// this one does too, so that every port prints with the same font.
#pragma once

#include <config.h>
#include <glib.h>
#include <stdlib.h>

typedef int (*Comparison)(const void *, const void *);

static inline int compare_through(const void *a, const void *b, void *compare) {
    return (*(Comparison *)compare)(a, b);
}

static inline void stable_sort(void *items, size_t count, size_t size, Comparison compare) {
    g_qsort_with_data(items, (int)count, size, compare_through, &compare);
}

#define qsort stable_sort
