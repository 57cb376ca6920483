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
    int rows[MAX_SIZE], columns[MAX_SIZE]; /* of the sheet, for each of the board's */
    int givens_kept;                       /* how many still stand as they were handed out */
} ReturnedBoard;

/* False if nothing on the sheet looks like that puzzle's board. */
bool returned_board_find(const Table *table, const Sheet *sheet, const Analysis *puzzle, ReturnedBoard *board);

/* The cell of one square, and the range around all of them. */
Address returned_board_cell(const ReturnedBoard *board, int square);
Range returned_board_range(const ReturnedBoard *board);
