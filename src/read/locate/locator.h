/* The grids of one table as they are gathered, before they are paired. */
#pragma once

#include "model/remarks.h"
#include "read/locate/pairing_grid.h"
#include "read/overrides.h"
#include "read/stored_recipe.h"
#include "table/table.h"

/* Borrows all that it points to. */
typedef struct {
    const Table *table;
    const Overrides *overrides;
    const Sheet *only_sheet; /* the one that the user named; or NULL */
    bool is_own_format;      /* this program wrote the workbook */
    bool is_template;
    GPtrArray *grids;     /* of PairingGrid, which it owns */
    GHashTable *searched; /* the set of sheets that were searched, which play sheets and workings are not */
    GArray *remarks;      /* of Remark */
} Locator;

/* Whether the user leaves a sheet to be read. */
static inline bool locator_reads(const Locator *locator, const Sheet *sheet) {
    return (!locator->only_sheet || sheet == locator->only_sheet) && !sheet_is_recipe(sheet);
}

/* Reads the squares of a placement, which has a cell for each, into a new grid. */
PairingGrid *locator_add(Locator *locator, const Sheet *sheet, const Placement *placement);

/* Adds a puzzle whose whole text line stands in one cell. */
void locator_add_line(Locator *locator, const Sheet *sheet, Address address, const Grid *puzzle);
