/* What came back for one puzzle of one pupil, and how it compares with the key. */
#pragma once

#include "base/words.h"
#include "classroom/returned/returned_board.h"

/* A verdict's status, or that there is nothing to judge. In the order of the gradebook's summary. */
typedef enum {
    WORK_SOLVED,
    WORK_IN_PROGRESS,
    WORK_WRONG,
    WORK_UNSTARTED,
    WORK_MISSING,
    WORK_NOT_MARKED, /* a pupil's: it is missing, but a file that did not count is probably theirs */
    WORK_STATUSES
} WorkStatus;

/* Its fixed identifier, for JSON and CSV, where work that was not marked is "missing"; and its name for a reader. */
const char *work_status_name(WorkStatus status);
const char *work_status_term(const Words *words, WorkStatus status);

/* What shows that a file is this week's, and not another's of the term. */
typedef enum { WEEK_CERTAIN, WEEK_BY_PUZZLES, WEEK_BY_PATH } WeekProof;

/* What the teacher should know about a file that was marked. Borrows its texts, each of which may be NULL. */
typedef struct {
    bool has_no_name;
    const char *other_name;    /* that it bears, if that is only in part the pupil's */
    const char *other_senders; /* the pupils whom its path names */
    const char *sheets_left_out;
    WeekProof week_proof;
} FileDoubts;

/* Borrows its texts. */
typedef struct {
    int correct, total;       /* of the squares that the pupil had to fill */
    const char *file;         /* NULL if the pupil sent none */
    const char *other_files;  /* that the same pupil sent; or NULL */
    FileDoubts doubts;        /* about the file */
    const char *other_copies; /* of a class's one file, in which others seem to have picked this pupil; or NULL */

    bool is_returned; /* the board is in that file; otherwise what follows is all zeros */
    const char *sheet_name;
    const char *fuller_copy; /* the place of a copy that has more entries than the board; or NULL */
    int seconds;             /* by the sheet's timer; 0 if that tells nothing */
    ReturnedBoard board;
    Verdict verdict;
} TaskResult;

/* The result for a puzzle that has not come back. */
TaskResult task_result_missing(const Analysis *puzzle);

/* The result for a board, without the names of its file and sheet. */
TaskResult task_result_judged(const Analysis *puzzle, const ReturnedBoard *board);

WorkStatus task_result_status(const TaskResult *result);
const char *task_result_status_term(const Words *words, const TaskResult *result);

/* The squares that are wrong, altered or unreadable. */
SquareSet task_result_faults(const TaskResult *result);

/* Whether the board came back as it was handed out, with no work beside it either. */
bool task_result_is_untouched(const TaskResult *result);
