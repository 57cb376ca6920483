#include "engine/sudoku/solver.h"

#include "engine/core/kind.h"
#include "engine/latin/logic/bulk_singles.h"
#include "engine/latin/solver.h"
#include "engine/sudoku/band_solver.h"

#include <string.h>

static const BandSolver *band_solver(void) {
    const BandSolver *widest = band_solver_avx512();
    widest = widest ? widest : band_solver_avx2();
    return widest ? widest : band_solver_portable();
}

bool sudoku_fill_singles(const Rules *rules, uint8_t *squares, bool with_naked) {
    if (rules->size == CLASSIC_SIZE)
        return band_solver()->fill_singles(squares, with_naked);
    return fill_singles(rules, squares, with_naked, WHOLE_GRID);
}

void sudoku_search(const Rules *rules, Search *search) {
    if (rules->size == CLASSIC_SIZE)
        band_solver()->search(search);
    else
        latin_search(rules, search);
}

bool find_other_solution(const Rules *rules, const uint8_t *givens, const uint8_t *solution, uint8_t *other) {
    size_t squares = (size_t)rules->squares;
    uint8_t found[2 * MAX_MARKED_SQUARES];
    Search search = {.squares = givens, .limit = 2, .budget = FULL_BUDGET, .first = found, .keeps_all = true};
    sudoku_search(rules, &search);
    if (search.count == 2)
        memcpy(other, memcmp(found, solution, squares) != 0 ? found : found + squares, squares);
    return search.count == 2;
}

int sudoku_count_solutions(const Grid *grid, int limit, int64_t budget, Grid *first) {
    if (grid->shape.size != CLASSIC_SIZE)
        return latin_count_solutions(grid, limit, budget, first);
    uint8_t solution[CLASSIC_SIZE * CLASSIC_SIZE];
    Search search = {.squares = grid->squares, .limit = limit, .budget = budget, .first = first ? solution : NULL};
    band_solver()->search(&search);
    if (first && search.count) {
        *first = *grid;
        memcpy(first->squares, solution, sizeof solution);
    }
    return search_result(&search);
}

/* Boxes on the diagonal share no line, so each can take its values in any order. */
static Grid fill_diagonal_boxes(const Rules *rules, Random *random) {
    Grid start = grid_blank(rules->shape);
    int stacks = rules->shape.box_rows;
    int bands = rules->shape.box_columns;
    for (int i = 0; i < stacks && i < bands; i++) {
        uint8_t order[MAX_SIZE];
        random_order(random, order, rules->size);
        const uint16_t *box = rules->members[UNIT_BOX * rules->size + i * stacks + i];
        for (int position = 0; position < rules->size; position++)
            start.squares[box[position]] = (uint8_t)(order[position] + 1);
    }
    return start;
}

Grid sudoku_fill(const Rules *rules, Random *random) {
    Grid full = grid_blank(rules->shape);
    for (;;) { /* at every size most rounds succeed, or half of them at 4x4 */
        Grid start = fill_diagonal_boxes(rules, random);
        Search search = {
            .squares = start.squares, .limit = 1, .budget = FILL_BUDGET, .random = random, .first = full.squares};
        sudoku_search(rules, &search);
        if (search.count)
            return full;
    }
}
