/* A set of 64-bit keys. */
#include "support/unit.h"

#include "batch/key_set.h"

static void all_64_bits_tell_keys_apart(void **state) {
    g_autoptr(GHashTable) set = key_set_new();
    const uint64_t keys[] = {0, 1, UINT64_C(1) << 32, UINT64_C(1) << 32 | 1, UINT64_C(1) << 63, UINT64_MAX};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        assert_true(key_set_add(set, keys[i], NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        assert_false(key_set_add(set, keys[i], NULL));
    assert_int_equal(g_hash_table_size(set), 6);
}

static void a_key_keeps_its_first_value(void **state) {
    g_autoptr(GHashTable) set = key_set_new();
    assert_true(key_set_add(set, 7, g_strdup("first")));
    assert_false(key_set_add(set, 7, g_strdup("second")));
    assert_string_equal(key_set_value(set, 7), "first");
    assert_null(key_set_value(set, 8));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_64_bits_tell_keys_apart),
        cmocka_unit_test(a_key_keeps_its_first_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
