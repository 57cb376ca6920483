/*
 * Finds a pupil's board where names and addresses cannot be trusted, as after rows were inserted or its values were
 * copied elsewhere. The sheet's rows and columns are aligned with the key's puzzle.
 */
#pragma once

#include "classroom/class_key.h"
#include "table/table.h"

typedef struct {
    int rows[MAX_SIDE], columns[MAX_SIDE]; /* of the sheet, for each of the board's */
    Grid clues;                            /* that stand beside those, with no square filled */
} BoardPlace;

/* False if nothing on the sheet looks like that puzzle's board, which must have one cell to a square. */
bool board_align(const Table *table, const Sheet *sheet, const Task *task, BoardPlace *place);
