/* Pieces of the readers' messages, in the words of messages. */
#pragma once

#include "base/joints.h"
#include "table/address.h"

/* Returned by value, so that it can stand in an argument list. */
typedef struct {
    char text[40];
} Dimensions;

/* "3x2" */
Dimensions dimensions(int rows, int columns);

/* "9x9" */
static inline Dimensions square_dimensions(int size) {
    return dimensions(size, size);
}

/* "10 rows and 9 columns" */
const char *rows_and_columns(StringPool *pool, Range range);

/* "A, B and C"; or "A, B, C and 7 more", if these are the first `count` of a greater `total`. */
const char *list_of_first(StringPool *pool, const char *const *items, int count, int total);

/* A sheet's name in a list. */
const char *quoted(StringPool *pool, const char *name);
