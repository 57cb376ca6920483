/* A pupil's board on a returned sheet: where it is, what it holds, and whether it was handed out with this puzzle. */
#pragma once

#include "classroom/class_key.h"
#include "table/table.h"

/* What the sheet shows of its puzzle outside the board: in its clues, or in the copies of its givens. */
typedef enum { PUZZLE_UNSEEN, PUZZLE_SAME, PUZZLE_OTHER } PuzzleProof;

typedef struct {
    Grid cells;
    SquareSet unreadable;
    SquareSet pencilled;                   /* blanks that hold pencil marks */
    SquareSet erased;                      /* givens whose squares are blank */
    bool has_letters;                      /* for values from 10 on */
    bool has_entries_below;                /* in the fresh board, where they do not count */
    int rows[MAX_SIDE], columns[MAX_SIDE]; /* of the sheet, for each of the board's */
    int givens_kept;                       /* how many still stand as they were handed out */
    PuzzleProof proof;
} ReturnedBoard;

/* False if nothing on the sheet can be read as that puzzle's board. `board->proof` may still say that it was there. */
bool returned_board_find(const Table *table, const Sheet *sheet, const Task *task, ReturnedBoard *board);

/* The cell of one square, and the range around all of them. */
Address returned_board_cell(const ReturnedBoard *board, int square);
Range returned_board_range(const ReturnedBoard *board);
