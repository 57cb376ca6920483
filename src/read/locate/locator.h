/* What the locator's own files share. */
#pragma once

#include "read/locate/locate.h"
#include "read/locate/pairing.h"
#include "read/locate/survey.h"

typedef struct {
    const Table *table;
    const Overrides *overrides;
    bool is_own_format;  /* this program wrote the workbook */
    GPtrArray *grids;    /* of PairingGrid */
    GPtrArray *problems; /* of sentences */
} Locator;

/* Reads a placement's squares into a new grid, which the locator owns. */
PairingGrid *locator_add(Locator *locator, const Sheet *sheet, const Placement *placement);

/* Adds every grid of a sheet, in reading order. */
void locator_search(Locator *locator, const Sheet *sheet);

/* cell_lines.c: adds the puzzles that each stand in one cell. */
void locator_add_cell_lines(Locator *locator, const Sheet *sheet, bool with_formulas);

/* named.c: adds the grids that `Board` and `Givens` name, on one sheet or (if NULL) all. False if there are none. */
bool locator_add_boards(Locator *locator, const Sheet *only);

/* named.c: adds the grids that --range and --entry name. */
bool locator_add_ranges(Locator *locator, const Sheet *only, GError **error);

/* named.c: adds the grid that --entry names, as the entry to the one puzzle that was found. */
bool locator_add_lone_entry(Locator *locator, const Sheet *only, GError **error);

/* doppelblock.c: chooses the sheet's Doppelblock grids; adds one; and tells whether the program drew one here. */
void propose_doppelblocks(const Locator *locator, Survey *survey);
PairingGrid *locator_add_doppelblock(Locator *locator, const Sheet *sheet, Address corner, int size);
bool is_clue_corner(const Sheet *sheet, Address corner);
