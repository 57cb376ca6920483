/* Tells an empty cell that is waiting for the user's own entry, by its label or by its style. */
#pragma once

#include "formats/xlsx/patch.h"

/* What in a cell's style may set it apart as an input. All zeros is plain. */
typedef struct {
    uint32_t fill;
    int number_format;
} InputStyle;

/* The styles that set nothing apart near one grid, because the whole sheet has them, or all round the grid. */
typedef struct {
    const Patch *patch;
    const Sheet *sheet;
    InputStyle of_sheet, around_grid;
    bool is_unlocked;
} Backdrop;

Backdrop backdrop_around(const Patch *patch, const Sheet *sheet, Range grid);

/* Whether a cell is unlocked, boxed or underlined, or has a fill or a number format of its own. */
bool backdrop_sets_apart(const Backdrop *backdrop, Address cell);

/* The text to a cell's left that runs over it, ends just before it, or asks for an entry close by; or NULL. */
const Cell *label_to_left(const SheetSurvey *survey, Address cell);

/* The text just above a cell, or NULL. A formula's there is a result, and no heading. */
const Cell *label_above(const Sheet *sheet, Address cell);
