/* A set of 64-bit keys, such as those by which puzzles count as repeats. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

GHashTable *key_set_new(void);

/* False if the key was there already. */
bool key_set_add(GHashTable *set, uint64_t key);

/* Adds a new key that is the first member of a larger struct. The set frees that with g_free(). */
void key_set_adopt(GHashTable *set, uint64_t *key);

/* Where the set keeps a key; or NULL. */
const uint64_t *key_set_find(GHashTable *set, uint64_t key);
