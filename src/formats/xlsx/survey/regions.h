/* Ranges of a workbook, kept so that the few that meet a given one are found without looking at the rest. */
#pragma once

#include "table/address.h"

#include <glib.h>

/* A range on each of a run of sheets, which are counted from 0 in the order of their tabs. */
typedef struct {
    int first_sheet, last_sheet;
    Range range;
} Region;

static inline Region region_on(int sheet, Range range) {
    return (Region){sheet, sheet, range};
}

static inline Region region_of_cell(int sheet, Address cell) {
    return region_on(sheet, range_at(cell, 1, 1));
}

/* The smallest that holds both. */
Region region_around(Region a, Region b);

typedef struct Regions Regions;

Regions *regions_new(void);
void regions_free(Regions *regions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Regions, regions_free)

/* `owner` is any number that the caller wants back. Add all, then finish, then ask. */
void regions_add(Regions *regions, Region region, guint owner);
void regions_finish(Regions *regions);

/* One that overlaps `wanted`, or NULL. */
const Region *regions_find(const Regions *regions, Region wanted);

/* Takes out all that overlap `wanted`, and appends their owners to an array of guint. */
void regions_take(Regions *regions, Region wanted, GArray *owners);
