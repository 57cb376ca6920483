#include "batch/key_set.h"

GHashTable *key_set_new(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

bool key_set_add(GHashTable *set, uint64_t key) {
    if (key_set_find(set, key))
        return false;
    key_set_adopt(set, g_memdup2(&key, sizeof key));
    return true;
}

void key_set_adopt(GHashTable *set, uint64_t *key) {
    g_hash_table_add(set, key);
}

const uint64_t *key_set_find(GHashTable *set, uint64_t key) {
    return g_hash_table_lookup(set, &key);
}
