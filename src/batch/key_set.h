/* A set of 64-bit keys, such as those by which puzzles count as repeats. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Each key may have a value, which the set frees with g_free(). */
GHashTable *key_set_new(void);

/* False if the key was there already; `value`, which may be NULL, is then freed. */
bool key_set_add(GHashTable *set, uint64_t key, void *value);

void *key_set_value(GHashTable *set, uint64_t key);
