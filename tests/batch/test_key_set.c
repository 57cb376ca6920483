/* A set of 64-bit keys. */
#include "support/unit.h"

#include "batch/key_set.h"

static void all_64_bits_tell_keys_apart(void **state) {
    g_autoptr(GHashTable) set = key_set_new();
    const uint64_t keys[] = {0, 1, UINT64_C(1) << 32, UINT64_C(1) << 32 | 1, UINT64_C(1) << 63, UINT64_MAX};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        assert_true(key_set_add(set, keys[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        assert_false(key_set_add(set, keys[i]));
    assert_int_equal(g_hash_table_size(set), 6);
}

static void a_struct_is_found_by_the_key_that_it_begins_with(void **state) {
    typedef struct {
        uint64_t key;
        int line;
    } Place;
    g_autoptr(GHashTable) set = key_set_new();
    key_set_adopt(set, g_memdup2(&(Place){7, 12}, sizeof(Place)));
    assert_false(key_set_add(set, 7));
    assert_int_equal(((const Place *)key_set_find(set, 7))->line, 12);
    assert_null(key_set_find(set, 8));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_64_bits_tell_keys_apart),
        cmocka_unit_test(a_struct_is_found_by_the_key_that_it_begins_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
