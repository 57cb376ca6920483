/* Finds the grids of a table: cells, then scored candidates, then puzzles paired with their entries. */
#pragma once

#include "base/error.h"
#include "model/located_grid.h"
#include "table/table.h"

#define RECALCULATE "Open the workbook in a spreadsheet program, recalculate it and save it."

/* What the user says about a table. Any text may be NULL. */
typedef struct {
    const char *sheet;
    const char *range, *entry; /* each may begin with its own sheet */
    Shape boxes;               /* size 0 if not given */
    KindId kind;               /* the kind to expect, where a grid does not show it beyond doubt */
    const Symbols *symbols;    /* those in the cells, if not digits; or NULL */
    bool all_given;            /* style never tells givens from entries */
} Overrides;

/*
 * Returns each LocatedGrid in reading order, in an array that owns them and borrows the table. Adds a sentence to
 * `problems` for whatever could not be read for certain.
 */
GPtrArray *locate_grids(const Table *table, const Overrides *overrides, GPtrArray *problems, GError **error);
