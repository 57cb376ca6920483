/*
 * Finds a pupil's board on a returned sheet. Names and addresses cannot be trusted after rows were inserted or another
 * program saved the file, so the sheet's rows and columns are aligned with the key's puzzle instead.
 */
#pragma once

#include "batch/analysis.h"
#include "table/table.h"

typedef struct {
    Grid cells;
    SquareSet unreadable;
    int rows[MAX_SIZE], columns[MAX_SIZE]; /* where it stands on the sheet */
    const char *sheet;                     /* its name, for whoever keeps the answer to set */
    int givens_kept;
} Answer;

/* False if nothing on the sheet looks like that board. */
bool answer_find(const Table *table, const Sheet *sheet, const Analysis *puzzle, Answer *answer);

A1 answer_square_name(const Answer *answer, int square);
