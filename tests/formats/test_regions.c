/* The index of regions, against a look at every one. */
#include "support/unit.h"

#include "formats/xlsx/survey/regions.h"

enum { REGIONS = 700, SHEETS = 4, SIDE = 120, LONGEST = 9 };

static Region random_region(GRand *random) {
    int sheet = g_rand_int_range(random, 0, SHEETS);
    Address corner = {g_rand_int_range(random, 0, SIDE), g_rand_int_range(random, 0, SIDE)};
    int rows = g_rand_int_range(random, 1, LONGEST);
    int columns = g_rand_int_range(random, 1, LONGEST);
    return (Region){sheet, sheet + g_rand_boolean(random), range_at(corner, rows, columns)};
}

static bool meet(Region a, Region b) {
    return a.first_sheet <= b.last_sheet && b.first_sheet <= a.last_sheet && range_overlaps(a.range, b.range);
}

static void exactly_those_that_overlap_are_taken_once(void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Regions) regions = regions_new();
    Region all[REGIONS];
    bool is_taken[REGIONS] = {false};
    for (guint i = 0; i < REGIONS; i++) {
        all[i] = random_region(random);
        regions_add(regions, all[i], i);
    }
    regions_finish(regions);
    for (int round = 0; round < REGIONS; round++) {
        Region wanted = random_region(random);
        bool has_any = regions_find(regions, wanted) != NULL;
        g_autoptr(GArray) owners = g_array_new(FALSE, FALSE, sizeof(guint));
        regions_take(regions, wanted, owners);
        assert_int_equal(has_any, owners->len > 0);
        for (guint i = 0; i < owners->len; i++) {
            guint owner = g_array_index(owners, guint, i);
            assert_true(meet(all[owner], wanted) && !is_taken[owner]);
            is_taken[owner] = true;
        }
        for (guint i = 0; i < REGIONS; i++)
            assert_true(is_taken[i] || !meet(all[i], wanted));
    }
}

static void an_empty_index_has_nothing(void **state) {
    g_autoptr(Regions) regions = regions_new();
    regions_finish(regions);
    assert_null(regions_find(regions, region_on(0, range_at((Address){0, 0}, SHEET_ROWS, SHEET_COLUMNS))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exactly_those_that_overlap_are_taken_once),
        cmocka_unit_test(an_empty_index_has_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
