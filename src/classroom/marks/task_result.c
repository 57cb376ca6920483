#include "classroom/marks/task_result.h"

#include "engine/kinds.h"
#include "report/terms.h"

static const Status verdict_statuses[WORK_MISSING] = {
    [WORK_SOLVED] = STATUS_SOLVED,
    [WORK_IN_PROGRESS] = STATUS_IN_PROGRESS,
    [WORK_WRONG] = STATUS_WRONG,
    [WORK_UNSTARTED] = STATUS_UNSTARTED,
};

const char *work_status_name(WorkStatus status) {
    return status >= WORK_MISSING ? "missing" : status_names[verdict_statuses[status]];
}

const char *work_status_term(const Words *words, WorkStatus status) {
    if (status == WORK_MISSING)
        return TR_CONTEXT(words, "status", "missing");
    if (status == WORK_NOT_MARKED)
        return TR_CONTEXT(words, "status", "not marked");
    /* One mistake makes a verdict "wrong", which is no fair word for work that is nearly all right. */
    if (status == WORK_WRONG)
        return TR_CONTEXT(words, "status", "has mistakes");
    return status_term(words, verdict_statuses[status]);
}

TaskResult task_result_missing(const Analysis *puzzle) {
    return (TaskResult){.total = shape_squares(puzzle->givens.shape) - grid_filled(&puzzle->givens)};
}

TaskResult task_result_judged(const Analysis *puzzle, const ReturnedBoard *board) {
    TaskResult result = task_result_missing(puzzle);
    result.is_returned = true;
    result.board = *board;
    verdict_judge(kind_of(&puzzle->givens), &puzzle->givens, &board->cells, &result.verdict);
    result.correct = result.verdict.entered - set_count(&result.verdict.mistakes);
    return result;
}

WorkStatus task_result_status(const TaskResult *result) {
    for (WorkStatus status = 0; status < WORK_MISSING; status++)
        if (result->is_returned && result->verdict.status == verdict_statuses[status])
            return status;
    return WORK_MISSING;
}

const char *task_result_status_term(const Words *words, const TaskResult *result) {
    return work_status_term(words, task_result_status(result));
}

SquareSet task_result_faults(const TaskResult *result) {
    SquareSet faults = result->verdict.mistakes;
    set_add_all(&faults, &result->verdict.altered);
    set_add_all(&faults, &result->board.unreadable);
    return faults;
}

bool task_result_is_untouched(const TaskResult *result) {
    const ReturnedBoard *board = &result->board;
    return task_result_status(result) == WORK_UNSTARTED && !set_count(&board->unreadable) &&
           !set_count(&board->erased) && !set_count(&board->pencilled) && !board->has_entries_below &&
           !result->fuller_copy;
}
