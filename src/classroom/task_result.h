/* What came back for one puzzle of one pupil, and how it compares with the key. */
#pragma once

#include "base/words.h"
#include "classroom/returned_board.h"

/* A verdict's status, or that there is nothing to judge. In the order of the gradebook's summary. */
typedef enum { WORK_SOLVED, WORK_IN_PROGRESS, WORK_WRONG, WORK_UNSTARTED, WORK_MISSING, WORK_STATUSES } WorkStatus;

/* Its fixed identifier, for JSON and CSV; and its name for a reader. */
const char *work_status_name(WorkStatus status);
const char *work_status_term(const Words *words, WorkStatus status);

/* Borrows its texts. */
typedef struct {
    int correct, total;      /* of the squares that the pupil had to fill */
    const char *file;        /* NULL if the pupil sent none */
    const char *other_files; /* that the same pupil sent; or NULL */

    bool is_returned; /* the board is in that file; otherwise what follows is all zeros */
    const char *sheet_name;
    ReturnedBoard board;
    Verdict verdict;
} Result;

/* The result for a puzzle that has not come back. */
Result result_missing(const Analysis *puzzle);

/* The result for a board, without the names of its file and sheet. */
Result result_judged(const Analysis *puzzle, const ReturnedBoard *board);

WorkStatus result_status(const Result *result);
const char *result_status_term(const Words *words, const Result *result);

/* The squares that are wrong, altered or unreadable. */
SquareSet result_faults(const Result *result);
