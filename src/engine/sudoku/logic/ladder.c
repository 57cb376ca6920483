#include "engine/sudoku/logic/ladder.h"

#include "engine/sudoku/logic/techniques.h"

#include <stddef.h>

typedef struct {
    Technique technique;
    Level level;
    int rating; /* tenths, on Sudoku Explainer's scale */
    Finder *find;
    int variant;
} Rung;

static const Rung rungs[] = {
    {LAST_SQUARE, LEVEL_BEGINNER, 10, find_last_square, 0},
    {HIDDEN_SINGLE, LEVEL_BEGINNER, 12, find_hidden_single, true},
    {HIDDEN_SINGLE, LEVEL_BEGINNER, 15, find_hidden_single, false},
    {NAKED_SINGLE, LEVEL_EASY, 23, find_naked_single, 0},
    {POINTING, LEVEL_MEDIUM, 26, find_locked, true},
    {CLAIMING, LEVEL_MEDIUM, 28, find_locked, false},
    {NAKED_PAIR, LEVEL_MEDIUM, 30, find_naked_subset, 2},
    {HIDDEN_PAIR, LEVEL_MEDIUM, 34, find_hidden_subset, 2},
};

static const Rung *first_rung_that_holds(const Board *board, Level ceiling, Step *step) {
    for (const Rung *rung = rungs; rung < rungs + sizeof rungs / sizeof *rungs && rung->level <= ceiling; rung++) {
        step_begin(step, (int)rung->technique, rung->rating);
        if (rung->find(board, rung->variant, step))
            return rung;
    }
    return NULL;
}

bool ladder_step(const Board *board, Level ceiling, Step *step) {
    return first_rung_that_holds(board, ceiling, step) != NULL;
}

Level ladder_climb(const Geometry *geometry, const Grid *start, Level ceiling, Goal goal) {
    Board board;
    board_init(&board, geometry, start->squares);
    Level needed = LEVEL_EASY;
    while (!goal_is_met(geometry, board.values, goal)) {
        Step step;
        const Rung *rung = first_rung_that_holds(&board, ceiling, &step);
        if (!rung)
            return LEVEL_EXTREME;
        needed = rung->level > needed ? rung->level : needed;
        board_apply(&board, &step);
    }
    return needed;
}

Level sudoku_level(const Grid *givens) {
    int clues = grid_filled(givens);
    if (givens->shape.size == 4) /* singles finish every 4x4, so only the givens can tell them apart */
        return clues >= 10 ? LEVEL_BEGINNER : clues >= 7 ? LEVEL_EASY : LEVEL_MEDIUM;
    Geometry geometry;
    geometry_init(&geometry, givens->shape);
    Grid progress = *givens;
    if (2 * clues >= geometry.squares && sweep_singles(&geometry, progress.squares, false, WHOLE_GRID))
        return LEVEL_BEGINNER;
    if (sweep_singles(&geometry, progress.squares, true, WHOLE_GRID))
        return LEVEL_EASY;
    return ladder_climb(&geometry, &progress, LEVEL_EXPERT, WHOLE_GRID);
}
