/*
 * Regions, cages and signs differ from grid to grid, but one rule must colour a whole column of a book's grids. So each
 * such grid has a hidden row of cells, in which the rule looks up what it needs.
 */
#pragma once

#include "workbook/live/live_grid.h"
#include "workbook/writer.h"

/*
 * The cells, from LiveGrid.helpers to the right. A grid has those that its rules need. LibreOffice reads a formula
 * quickly if it is like the last in its column, so the second, which is under the completion formula, is a text.
 */
typedef enum {
    HELPER_DIGITS, /* what an entry may be */
    HELPER_GROUPS, /* as group_letters() gives them */
    HELPER_VALUES, /* a digit for each square, with 0 for a blank */
    HELPER_BROKEN, /* NOTHING_BROKEN, and the letters of broken_clues.h; its formula may go on in further cells */
} Helper;

#define NOTHING_BROKEN "|"

static inline bool helper_row_is_needed(Shape shape) {
    return shape_has(shape, RULES_OF_MARKS);
}

/* Whether the row has the grid's values, and what is broken. */
static inline bool helper_row_has_values(const LiveGrid *live) {
    return live->has_helpers && shape_has(live->placement.shape, RULES_OF_CAGES | RULE_SIGNS);
}

static inline Address helper_cell(const LiveGrid *live, Helper helper) {
    return address_plus(live->helpers, 0, (int)helper);
}

/* For a grid that shows its givens and nothing else. */
void helper_row_write(WorkbookWriter *writer, lxw_worksheet *sheet, const LiveGrid *live);
