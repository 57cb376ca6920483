#include "read/locate/placement_set.h"

enum { AREA_SIDE = 16 }; /* in cells */

static void *area_key(int area_row, int area_column) {
    return GINT_TO_POINTER(area_row * (SHEET_COLUMNS / AREA_SIDE) + area_column);
}

void placement_set_init(PlacementSet *set) {
    set->members = g_array_new(FALSE, FALSE, sizeof(ScoredPlacement));
    set->by_area = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
}

void placement_set_clear(PlacementSet *set) {
    g_array_unref(set->members);
    g_hash_table_unref(set->by_area);
}

static void add_to_area(PlacementSet *set, void *key, guint index) {
    GArray *in_area = g_hash_table_lookup(set->by_area, key);
    if (!in_area) {
        in_area = g_array_new(FALSE, FALSE, sizeof(guint));
        g_hash_table_insert(set->by_area, key, in_area);
    }
    g_array_append_val(in_area, index);
}

void placement_set_add(PlacementSet *set, const ScoredPlacement *scored) {
    Range range = placement_range(&scored->placement);
    for (int row = range.top / AREA_SIDE; row <= range.bottom / AREA_SIDE; row++)
        for (int column = range.left / AREA_SIDE; column <= range.right / AREA_SIDE; column++)
            add_to_area(set, area_key(row, column), set->members->len);
    g_array_append_val(set->members, *scored);
}

const ScoredPlacement *placement_set_find(const PlacementSet *set, Range range, PlacementTest test, const void *data) {
    for (int row = range.top / AREA_SIDE; row <= range.bottom / AREA_SIDE; row++) {
        for (int column = range.left / AREA_SIDE; column <= range.right / AREA_SIDE; column++) {
            const GArray *in_area = g_hash_table_lookup(set->by_area, area_key(row, column));
            for (guint i = 0; in_area && i < in_area->len; i++) {
                const ScoredPlacement *member = placement_set_member(set, g_array_index(in_area, guint, i));
                if (range_overlaps(range, placement_range(&member->placement)) && test(member, data))
                    return member;
            }
        }
    }
    return NULL;
}

static bool is_other(const ScoredPlacement *member, const void *except) {
    return member != except;
}

const ScoredPlacement *placement_set_overlap(const PlacementSet *set, Range range, const ScoredPlacement *except) {
    return placement_set_find(set, range, is_other, except);
}
