#include "read/text/collector.h"

#include "read/text/line.h"

#include <string.h>

static void hand_over(TextCollector *collector, const LocatedGrid *located) {
    if (!collector->has_stopped)
        collector->has_stopped = !collector->listener->found(located, collector->listener->data);
}

void collector_flush(TextCollector *collector) {
    if (collector->is_waiting)
        hand_over(collector, &collector->waiting);
    collector->is_waiting = false;
}

static bool keeps_givens(const Grid *grid, const Grid *givens) {
    for (int square = 0; square < shape_squares(grid->shape); square++)
        if (givens->squares[square] && givens->squares[square] != grid->squares[square])
            return false;
    return true;
}

/* A full grid answers the puzzle before it if it is on the same line, or keeps all of its givens. */
static bool answers(const LocatedGrid *puzzle, const Grid *grid, long line) {
    if (puzzle->role != ROLE_PUZZLE || !shape_equal(puzzle->cells.shape, grid->shape))
        return false;
    if (memcmp(puzzle->cells.clues, grid->clues, sizeof grid->clues) != 0)
        return false;
    return line == puzzle->line || keeps_givens(grid, &puzzle->cells);
}

static void add_solution(TextCollector *collector, const Grid *grid, long line) {
    LocatedGrid solution = collector->waiting;
    solution.role = ROLE_SOLUTION;
    solution.cells = *grid;
    solution.of = &collector->waiting;
    solution.line = line;
    collector->waiting.has_entry = true;
    collector_flush(collector);
    hand_over(collector, &solution);
}

void collector_add(TextCollector *collector, const Grid *grid, long line) {
    LocatedGrid *waiting = &collector->waiting;
    bool is_full = grid_is_full(grid);
    if (is_full && collector->is_waiting && answers(waiting, grid, line)) {
        add_solution(collector, grid, line);
        return;
    }
    collector_flush(collector);
    waiting->role = is_full ? ROLE_SOLUTION : ROLE_PUZZLE;
    waiting->cells = *grid;
    waiting->givens = *grid;
    waiting->symbols = line_symbols(grid->shape);
    waiting->has_entry = false;
    waiting->line = line;
    collector->is_waiting = true;
}

void collector_report(const TextCollector *collector, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    collector->listener->remark(&(Remark){REMARK_FAULT, NULL, sentence}, collector->listener->data);
}
