/* Placements on one sheet, in the order of their adding, with a fast way to find those that overlap a range. */
#pragma once

#include "read/locate/scored_placement.h"

typedef struct {
    GArray *members;     /* of ScoredPlacement */
    GHashTable *by_area; /* an area of the sheet to the numbers of the members that reach into it */
} PlacementSet;

void placement_set_init(PlacementSet *set);
void placement_set_clear(PlacementSet *set);

void placement_set_add(PlacementSet *set, const ScoredPlacement *scored);

static inline guint placement_set_count(const PlacementSet *set) {
    return set->members->len;
}

/* Valid until the next is added. */
static inline ScoredPlacement *placement_set_member(const PlacementSet *set, guint index) {
    return &g_array_index(set->members, ScoredPlacement, index);
}

/* The first member that overlaps a range on the sheet and passes a test; or NULL. */
typedef bool (*PlacementTest)(const ScoredPlacement *member, const void *data);
const ScoredPlacement *placement_set_find(const PlacementSet *set, Range range, PlacementTest test, const void *data);

/* A member other than `except`, which may be NULL, that overlaps a range on the sheet; or NULL. */
const ScoredPlacement *placement_set_overlap(const PlacementSet *set, Range range, const ScoredPlacement *except);
