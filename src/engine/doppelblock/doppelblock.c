#include "engine/doppelblock/doppelblock.h"

#include "engine/doppelblock/generate.h"
#include "engine/doppelblock/grade.h"
#include "engine/doppelblock/ladder.h"
#include "engine/doppelblock/resolve.h"
#include "engine/doppelblock/shuffle.h"
#include "engine/doppelblock/solver.h"

#include <stdio.h>

static const int sizes[] = {3, 4, 5, 6, 7, 8, 9, 10, 0};

static Shape shape_of(int size) {
    return (Shape){
        .kind = KIND_DOPPELBLOCK,
        .size = (uint8_t)size,
        .box_rows = (uint8_t)size,
        .box_columns = (uint8_t)size,
        .blocks = BLOCKS_IN_EACH_LINE,
    };
}

/* doppelblock:SIZE:ROW CLUES:COLUMN CLUES, and then :SQUARES if any is filled. */
static int to_line(const Grid *grid, char text[MAX_LINE]) {
    int size = grid->shape.size;
    int length = snprintf(text, MAX_LINE, "doppelblock:%d", size);
    for (int line = 0; line < 2 * size; line++) {
        text[length++] = line % size ? ',' : ':';
        if (grid_clue(grid, line) == NO_CLUE)
            text[length++] = '.';
        else
            length += snprintf(text + length, (size_t)(MAX_LINE - length), "%d", grid_clue(grid, line));
    }
    if (grid_filled(grid)) {
        int block = shape_block(grid->shape);
        text[length++] = ':';
        for (int square = 0; square < size * size; square++) {
            int value = grid->squares[square];
            text[length++] = (char)(value == block ? '#' : value_to_char(value));
        }
    }
    text[length] = '\0';
    return length;
}

const Kind doppelblock_kind = {
    .name = "doppelblock",
    .title = "Doppelblock",
    .clue_word = "clues",
    .sizes = sizes,
    .default_size = 6,
    .technique_names = doppelblock_technique_names,
    .moves = MOVE_MIRROR | MOVE_ROTATE,
    .few_solutions = {[3] = 2, [4] = 43, [5] = 8490},
    .has_outside_clues = true,
    .controls = CONTROL_MINIMAL,
    .shape = shape_of,
    .to_line = to_line,
    .count_solutions = doppelblock_count_solutions,
    .conflicts = doppelblock_conflicts,
    .resolve = doppelblock_resolve,
    .generate = doppelblock_generate,
    .mask = doppelblock_mask,
    .grade = doppelblock_grade,
    .effort = doppelblock_effort,
    .walk = doppelblock_walk,
    .candidates = doppelblock_candidates,
    .shuffle = doppelblock_shuffle,
    .id = doppelblock_id,
    .solution_key = doppelblock_solution_key,
};
