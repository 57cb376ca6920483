#include "engine/sudoku/solver.h"

#include "engine/core/kind.h"
#include "engine/sudoku/band_solver.h"
#include "engine/sudoku/general_solver.h"

#include <stddef.h>

/* A fill that takes more guesses than this has made an early choice that cannot work, and starting again is quicker. */
enum { FILL_BUDGET = 1000 };

void sudoku_search(Shape shape, Search *search) {
    if (shape.size != CLASSIC_SIZE)
        general_search(shape, search);
    else if (!band_search_avx2(search))
        band_search_portable(search);
}

int sudoku_count_solutions(const Grid *grid, int limit, int64_t budget, Grid *first) {
    Grid solution = grid_blank(grid->shape);
    Search search = {
        .squares = grid->squares, .limit = limit, .budget = budget, .first = first ? solution.squares : NULL};
    sudoku_search(grid->shape, &search);
    if (first && search.count)
        *first = solution;
    return search.budget < 0 && search.count < limit ? COUNT_UNKNOWN : search.count;
}

/* Boxes on the diagonal share no line, so each can take its values in any order. */
static Grid fill_diagonal_boxes(const Geometry *geometry, Random *random) {
    Grid start = grid_blank(geometry->shape);
    int stacks = geometry->shape.box_rows;
    int bands = geometry->shape.box_columns;
    for (int i = 0; i < stacks && i < bands; i++) {
        uint8_t order[MAX_SIZE];
        random_order(random, order, geometry->size);
        const uint8_t *box = geometry->members[UNIT_BOX * geometry->size + i * stacks + i];
        for (int position = 0; position < geometry->size; position++)
            start.squares[box[position]] = (uint8_t)(order[position] + 1);
    }
    return start;
}

Grid sudoku_fill(const Geometry *geometry, Random *random) {
    Grid full = grid_blank(geometry->shape);
    for (;;) { /* at every size most rounds succeed, or half of them at 4x4 */
        Grid start = fill_diagonal_boxes(geometry, random);
        Search search = {
            .squares = start.squares, .limit = 1, .budget = FILL_BUDGET, .random = random, .first = full.squares};
        sudoku_search(geometry->shape, &search);
        if (search.count)
            return full;
    }
}
