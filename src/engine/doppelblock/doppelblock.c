#include "engine/doppelblock/doppelblock.h"

#include "engine/core/bits.h"
#include "engine/doppelblock/generate.h"
#include "engine/doppelblock/ladder.h"
#include "engine/doppelblock/solver.h"

#include <stdio.h>

static const int sizes[] = {3, 4, 5, 6, 7, 8, 9, 10, 0};

static Shape shape_of(int size) {
    return (Shape){KIND_DOPPELBLOCK, (uint8_t)size, (uint8_t)size, (uint8_t)size, 2};
}

LineSpan line_span(const Grid *grid, int line) {
    int size = grid->shape.size;
    LineSpan span = {0, 0, 0, NO_CLUE};
    for (int position = 0; position < size; position++) {
        if (grid->squares[line_square(size, line, position)] != shape_block(grid->shape))
            continue;
        span.first = span.blocks++ ? span.first : position;
        span.last = position;
    }
    span.sum = span.blocks == 2 ? 0 : NO_CLUE;
    for (int position = span.first + 1; position < span.last && span.sum != NO_CLUE; position++) {
        int value = grid->squares[line_square(size, line, position)];
        span.sum = value ? span.sum + value : NO_CLUE;
    }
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

static int to_line(const Grid *grid, char text[MAX_LINE]) {
    int size = grid->shape.size;
    int length = snprintf(text, MAX_LINE, "doppelblock:%d", size);
    for (int line = 0; line < 2 * size; line++) {
        text[length++] = line % size ? ',' : ':';
        length += snprintf(text + length, (size_t)(MAX_LINE - length), grid_clue(grid, line) == NO_CLUE ? "." : "%d",
                           grid_clue(grid, line));
    }
    for (int square = grid_filled(grid) ? -1 : size * size; square < size * size; square++)
        text[length++] = (char)(square < 0                          ? ':'
                                : grid->squares[square] == size - 1 ? '#'
                                                                    : value_to_char(grid->squares[square]));
    text[length] = '\0';
    return length;
}

static SquareSet conflicts(const Grid *grid) {
    int size = grid->shape.size;
    SquareSet found = {{0}};
    for (int line = 0; line < 2 * size; line++) {
        int counts[MAX_SIZE + 1] = {0};
        for (int position = 0; position < size; position++)
            counts[grid->squares[line_square(size, line, position)]]++;
        LineSpan span = line_span(grid, line);
        bool misses_clue = span.sum != NO_CLUE && grid_clue(grid, line) != NO_CLUE && span.sum != grid_clue(grid, line);
        for (int position = 0; position < size; position++) {
            int value = grid->squares[line_square(size, line, position)];
            if ((value && counts[value] > shape_copies(grid->shape, value)) ||
                (misses_clue && position >= span.first && position <= span.last))
                set_add(&found, line_square(size, line, position));
        }
    }
    return found;
}

static Grid turned(const Grid *grid, Turn turn) {
    int size = grid->shape.size;
    Grid result = grid_blank(grid->shape);
    for (int i = 0; i < size; i++) {
        /* Row i and column i cross on the diagonal, so they come from the lines through that square's source. */
        int from = turn_source(turn, size, i * size + i);
        result.clues[turn.swaps_axes ? size + i : i] = grid->clues[from / size];
        result.clues[turn.swaps_axes ? i : size + i] = grid->clues[size + from % size];
    }
    for (int square = 0; square < size * size; square++)
        result.squares[square] = grid->squares[turn_source(turn, size, square)];
    return result;
}

static Grid shuffle(const Grid *grid, unsigned moves, Random random) {
    return turned(grid, turn_draw(&random, moves, true));
}

static uint64_t id(const Grid *grid) {
    uint64_t least = UINT64_MAX;
    for (int way = 0; way < 8; way++) {
        Grid other = turned(grid, (Turn){way & 1, way & 2, way & 4});
        least = grid_hash(&other) < least ? grid_hash(&other) : least;
    }
    return mix_bits(least);
}

const Kind doppelblock_kind = {
    .name = "doppelblock",
    .title = "Doppelblock",
    .clue_word = "clues",
    .sizes = sizes,
    .default_size = 6,
    .technique_names = doppelblock_technique_names,
    .moves = MOVE_MIRROR | MOVE_ROTATE,
    .has_outside_clues = true,
    .controls = CONTROL_MINIMAL,
    .shape = shape_of,
    .to_line = to_line,
    .count_solutions = doppelblock_count_solutions,
    .conflicts = conflicts,
    .resolve = doppelblock_settle,
    .generate = doppelblock_generate,
    .mask = doppelblock_mask,
    .grade = doppelblock_grade,
    .effort = doppelblock_effort,
    .walk = doppelblock_walk,
    .candidates = doppelblock_options,
    .shuffle = shuffle,
    .id = id,
};
