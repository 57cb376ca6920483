/*
 * The label above a grid, such as "Puzzle 12" or "Answer 12". In a book, the sheet's marker says which of the two it
 * is, whatever its language. On any other sheet, English words do.
 */
#pragma once

#include "model/placement.h"
#include "table/sheet.h"

typedef enum { LABEL_NONE, LABEL_PUZZLE, LABEL_ANSWER } LabelType;

typedef struct {
    LabelType type;
    long number;   /* the first in its text */
    bool is_plain; /* marked, or worded so that the number can only be the puzzle's: not "Solution after step 2" */
} GridLabel;

GridLabel label_read(const Sheet *sheet, const Placement *placement);

/* The label that a sheet's name makes, for a grid that has the sheet to itself. */
GridLabel label_of_sheet(const Sheet *sheet);

/* What a sheet's marker makes of the labels on it; LABEL_NONE if it has no marker. */
LabelType label_type_by_marker(const Sheet *sheet);
