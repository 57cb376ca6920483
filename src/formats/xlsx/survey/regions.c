/*
 * The regions are sorted so that neighbours are alike, and a binary tree over them holds the bounds of each run. The
 * tree is an array in which node n has the children 2n and 2n + 1.
 */
#include "formats/xlsx/survey/regions.h"

#include <string.h>

enum {
    ROOT = 1,
    ENTRIES_PER_LEAF = 16,
    RECENT_ENTRIES = 16, /* among which a repeat is noticed: a formula tends to name a cell again and again */
};

/* It overlaps nothing, and adds nothing to any bounds. */
static const Region nowhere = {G_MAXINT, G_MININT, {G_MAXINT, G_MAXINT, G_MININT, G_MININT}};

typedef struct {
    Region region;
    guint owner;
} OwnedRegion;

struct Regions {
    GArray *entries; /* of OwnedRegion */
    Region *bounds;  /* by node */
    guint leaves;    /* a power of two, and so also the number of the first leaf */
};

Region region_around(Region a, Region b) {
    return (Region){MIN(a.first_sheet, b.first_sheet),
                    MAX(a.last_sheet, b.last_sheet),
                    {MIN(a.range.top, b.range.top), MIN(a.range.left, b.range.left),
                     MAX(a.range.bottom, b.range.bottom), MAX(a.range.right, b.range.right)}};
}

static bool overlaps(Region a, Region b) {
    return a.first_sheet <= b.last_sheet && b.first_sheet <= a.last_sheet && range_overlaps(a.range, b.range);
}

Regions *regions_new(void) {
    Regions *regions = g_new0(Regions, 1);
    regions->entries = g_array_new(FALSE, FALSE, sizeof(OwnedRegion));
    return regions;
}

void regions_free(Regions *regions) {
    g_array_unref(regions->entries);
    g_free(regions->bounds);
    g_free(regions);
}

static OwnedRegion *entry_at(const Regions *regions, guint index) {
    return &g_array_index(regions->entries, OwnedRegion, index);
}

void regions_add(Regions *regions, Region region, guint owner) {
    OwnedRegion entry = {region, owner};
    guint count = regions->entries->len;
    for (guint back = 1; back <= MIN(count, RECENT_ENTRIES); back++)
        if (memcmp(entry_at(regions, count - back), &entry, sizeof entry) == 0)
            return;
    g_array_append_val(regions->entries, entry);
}

/* Columns come before rows, because sheets are far longer than they are wide. */
static int compare_entries(const void *a, const void *b) {
    const Region *first = &((const OwnedRegion *)a)->region;
    const Region *second = &((const OwnedRegion *)b)->region;
    if (first->first_sheet != second->first_sheet)
        return first->first_sheet - second->first_sheet;
    if (first->last_sheet != second->last_sheet)
        return first->last_sheet - second->last_sheet;
    if (first->range.left != second->range.left)
        return first->range.left - second->range.left;
    if (first->range.right != second->range.right)
        return first->range.right - second->range.right;
    return first->range.top - second->range.top;
}

static guint leaf_begin(const Regions *regions, guint leaf) {
    return MIN((leaf - regions->leaves) * ENTRIES_PER_LEAF, regions->entries->len);
}

static void update_bounds(Regions *regions, guint node) {
    Region *bounds = regions->bounds;
    if (node < regions->leaves) {
        guint child = 2 * node;
        bounds[node] = region_around(bounds[child], bounds[child + 1]);
        return;
    }
    bounds[node] = nowhere;
    for (guint i = leaf_begin(regions, node); i < leaf_begin(regions, node + 1); i++)
        bounds[node] = region_around(bounds[node], entry_at(regions, i)->region);
}

void regions_finish(Regions *regions) {
    g_array_sort(regions->entries, compare_entries);
    regions->leaves = 1;
    while (regions->leaves * ENTRIES_PER_LEAF < regions->entries->len)
        regions->leaves *= 2;
    guint nodes = 2 * regions->leaves;
    regions->bounds = g_new0(Region, nodes);
    for (guint node = nodes - 1; node >= ROOT; node--)
        update_bounds(regions, node);
}

static const Region *find_under(const Regions *regions, guint node, Region wanted) {
    if (!overlaps(regions->bounds[node], wanted))
        return NULL;
    if (node < regions->leaves) {
        const Region *found = find_under(regions, 2 * node, wanted);
        return found ? found : find_under(regions, 2 * node + 1, wanted);
    }
    for (guint i = leaf_begin(regions, node); i < leaf_begin(regions, node + 1); i++)
        if (overlaps(entry_at(regions, i)->region, wanted))
            return &entry_at(regions, i)->region;
    return NULL;
}

const Region *regions_find(const Regions *regions, Region wanted) {
    return find_under(regions, ROOT, wanted);
}

static void take_from_leaf(Regions *regions, guint leaf, Region wanted, GArray *owners) {
    for (guint i = leaf_begin(regions, leaf); i < leaf_begin(regions, leaf + 1); i++) {
        OwnedRegion *entry = entry_at(regions, i);
        if (overlaps(entry->region, wanted)) {
            g_array_append_val(owners, entry->owner);
            entry->region = nowhere;
        }
    }
}

static void take_under(Regions *regions, guint node, Region wanted, GArray *owners) {
    if (!overlaps(regions->bounds[node], wanted))
        return;
    if (node < regions->leaves) {
        take_under(regions, 2 * node, wanted, owners);
        take_under(regions, 2 * node + 1, wanted, owners);
    } else {
        take_from_leaf(regions, node, wanted, owners);
    }
    update_bounds(regions, node);
}

void regions_take(Regions *regions, Region wanted, GArray *owners) {
    take_under(regions, ROOT, wanted, owners);
}
