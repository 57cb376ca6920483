/* Printed numbers in little room: "3, 17–20, 31 and 140 more". */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"

/* `numbers` are int, here and below. */
void numbers_sort_unique(GArray *numbers);

/* How many of the numbers, from the first on, make a list that is still short. */
guint number_ranges_fitting(const GArray *numbers);

/* "17–20", or "17" where the two are one. */
const char *number_range(const Words *words, StringPool *pool, int first, int last);

/* The first `count` numbers in their order, and how many more there are. The caller frees it. */
char *number_ranges(const Words *words, const GArray *numbers, guint count);
