#include "engine/doppelblock/solver.h"

#include "engine/core/bits.h"
#include "engine/core/kind.h"
#include "engine/doppelblock/candidate_grid.h"

/* A guess here costs about this many of a Sudoku's. */
enum { GUESS_COST = 20 };

typedef struct {
    int limit, count;
    int64_t budget;
    Grid *first;                      /* receives the first solution; may be NULL */
    int failures[2 * MAX_CLUED_SIZE]; /* how often each line has ended a branch */
} DoppelblockSolver;

/* The open square with the fewest candidates for the failures of its two lines, or NO_SQUARE. */
static int choose_square(const DoppelblockSolver *solver, const CandidateGrid *grid) {
    int size = grid->puzzle->shape.size;
    int best = NO_SQUARE;
    int64_t best_cost = 1;
    int64_t best_weight = 0;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            int square = row * size + column;
            int64_t cost = bit_count(grid->candidates[square]) - 1;
            int64_t weight = INT64_C(1) + solver->failures[row] + solver->failures[size + column];
            if (cost && weight * best_cost > best_weight * cost) {
                best = square;
                best_cost = cost;
                best_weight = weight;
            }
        }
    }
    return best;
}

static void record_solution(DoppelblockSolver *solver, const CandidateGrid *grid) {
    if (solver->count == 0 && solver->first)
        for (int square = 0; square < shape_squares(grid->puzzle->shape); square++)
            solver->first->squares[square] = (uint8_t)lowest_value(grid->candidates[square]);
    solver->count++;
}

/* Depth first, after a change to `square`. Each guess is a square's highest candidate, which makes blocks go first. */
static void explore(DoppelblockSolver *solver, CandidateGrid *grid, int square) {
    while (solver->count < solver->limit && solver->budget >= 0) {
        int failed_line = candidate_grid_narrow(grid, STRENGTH_COMPLETE, square, ANY_ROUNDS);
        if (failed_line != NO_LINE) {
            solver->failures[failed_line]++;
            return;
        }
        square = choose_square(solver, grid);
        if (square == NO_SQUARE) {
            record_solution(solver, grid);
            return;
        }
        CandidateGrid guess = *grid;
        guess.candidates[square] = (uint16_t)(1U << highest_bit(grid->candidates[square]));
        grid->candidates[square] ^= guess.candidates[square];
        solver->budget -= GUESS_COST;
        explore(solver, &guess, square);
    }
}

int doppelblock_count_cached(const Grid *puzzle, int limit, int64_t budget, Grid *first, LineCache *cache) {
    Grid solution = *puzzle;
    DoppelblockSolver solver = {.limit = limit, .budget = budget, .first = first ? &solution : NULL};
    CandidateGrid grid;
    candidate_grid_init(&grid, puzzle, cache);
    explore(&solver, &grid, ALL_LINES);
    if (first && solver.count)
        *first = solution;
    return solver.budget < 0 && solver.count < limit ? COUNT_UNKNOWN : solver.count;
}

int doppelblock_count_solutions(const Grid *puzzle, int limit, int64_t budget, Grid *first) {
    return doppelblock_count_cached(puzzle, limit, budget, first, NULL);
}
