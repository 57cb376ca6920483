#include "engine/doppelblock/rules.h"

/* Of the squares strictly between two positions of a line; NO_CLUE if one is blank. */
static int sum_between(const Grid *grid, int line, int first, int last) {
    int sum = 0;
    for (int position = first + 1; position < last; position++) {
        int value = grid->squares[line_square(grid->shape.size, line, position)];
        if (!value)
            return NO_CLUE;
        sum += value;
    }
    return sum;
}

LineSpan line_span(const Grid *grid, int line) {
    int size = grid->shape.size;
    LineSpan span = {.sum = NO_CLUE};
    for (int position = 0; position < size; position++) {
        if (grid->squares[line_square(size, line, position)] != shape_block(grid->shape))
            continue;
        if (!span.blocks)
            span.first = position;
        span.last = position;
        span.blocks++;
    }
    if (span.blocks == BLOCKS_IN_EACH_LINE)
        span.sum = sum_between(grid, line, span.first, span.last);
    return span;
}

Grid doppelblock_finished(const Grid *grid) {
    Grid finished = *grid;
    for (int square = 0; square < shape_squares(grid->shape); square++)
        if (finished.squares[square] == grid->shape.size)
            finished.squares[square]--;
    for (int line = 0; line < 2 * grid->shape.size; line++)
        grid_set_clue(&finished, line, line_span(&finished, line).sum);
    return finished;
}

static void add_line_conflicts(const Grid *grid, int line, SquareSet *conflicts) {
    int size = grid->shape.size;
    int counts[MAX_SIZE + 1] = {0};
    for (int position = 0; position < size; position++)
        counts[grid->squares[line_square(size, line, position)]]++;
    LineSpan span = line_span(grid, line);
    int clue = grid_clue(grid, line);
    bool misses_clue = span.sum != NO_CLUE && clue != NO_CLUE && span.sum != clue;
    for (int position = 0; position < size; position++) {
        int square = line_square(size, line, position);
        int value = grid->squares[square];
        bool is_repeated = value && counts[value] > shape_copies(grid->shape, value);
        bool is_in_span = position >= span.first && position <= span.last;
        if (is_repeated || (misses_clue && is_in_span))
            set_add(conflicts, square);
    }
}

SquareSet doppelblock_conflicts(const Grid *grid) {
    SquareSet conflicts = {{0}};
    for (int line = 0; line < 2 * grid->shape.size; line++)
        add_line_conflicts(grid, line, &conflicts);
    return conflicts;
}
