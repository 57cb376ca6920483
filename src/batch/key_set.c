#include "batch/key_set.h"

GHashTable *key_set_new(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
}

bool key_set_add(GHashTable *set, uint64_t key, void *value) {
    if (g_hash_table_contains(set, &key)) {
        g_free(value);
        return false;
    }
    return g_hash_table_insert(set, g_memdup2(&key, sizeof key), value);
}

void *key_set_value(GHashTable *set, uint64_t key) {
    return g_hash_table_lookup(set, &key);
}
