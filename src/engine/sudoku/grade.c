#include "engine/sudoku/grade.h"

#include "engine/sudoku/logic/ladder.h"

static Climb climb_puzzle(const Geometry *geometry, const Grid *givens, Level ceiling, int settles_for) {
    int clues = grid_filled(givens);
    Grid progress = *givens;
    Climb climb = {LEVEL_BEGINNER, 0, clues < geometry->squares ? 1U << HIDDEN_SINGLE : 0};
    if (!sweep_singles(geometry, progress.squares, false, WHOLE_GRID)) {
        Board board;
        board_init(&board, geometry, progress.squares);
        board.givens = givens->squares;
        board.settles_for = settles_for;
        climb = ladder_climb(&board, ceiling < LEVEL_EASY ? LEVEL_EASY : ceiling, WHOLE_GRID);
        climb.techniques |= 1U << HIDDEN_SINGLE;
    }
    if (geometry->size == 4) /* singles finish every 4x4, so only the givens can tell them apart */
        climb.level = clues >= 10 ? LEVEL_BEGINNER : clues >= 7 ? LEVEL_EASY : LEVEL_MEDIUM;
    else if (climb.level == LEVEL_BEGINNER && 2 * clues < geometry->squares)
        climb.level = LEVEL_EASY;
    return climb;
}

Level sudoku_level(const Geometry *geometry, const Grid *givens, Level ceiling) {
    return climb_puzzle(geometry, givens, ceiling, ANY_RATING).level;
}

/* The hardest step when each is the lowest rated that there is, given that hidden singles and steps up to `enough`
 * finish. */
static int rate(const Geometry *geometry, const Grid *givens, int enough) {
    Board board;
    board_init(&board, geometry, givens->squares);
    board.givens = givens->squares;
    int rating = 10;
    while (rating < 15 || rating < enough) {
        /* Once hidden singles are no news, they need not be taken one by one. */
        if (rating >= 15)
            board_place_hidden_singles(&board);
        if (goal_is_met(geometry, board.values, WHOLE_GRID))
            return rating;
        Step step;
        board.settles_for = rating;
        if (!ladder_step_by_rating(&board, &step))
            return EXTREME_RATING;
        rating = step.rating > rating ? step.rating : rating;
        board_apply(&board, &step);
    }
    return rating;
}

Grade sudoku_grade(const Grid *givens, bool with_rating) {
    Geometry geometry;
    geometry_init(&geometry, givens->shape);
    Climb climb = climb_puzzle(&geometry, givens, LEVEL_EXPERT, with_rating ? 1 : ANY_RATING);
    Grade grade = {climb.level, 0, climb.techniques};
    /* Chains come last in both orders, so the climb has already rated a puzzle that needs one. */
    if (with_rating)
        grade.rating = climb.level == LEVEL_EXTREME  ? EXTREME_RATING
                       : climb.level == LEVEL_EXPERT ? climb.rating
                                                     : rate(&geometry, givens, climb.rating);
    return grade;
}

/* Whether the filled squares alone leave a single's square, or its value, some other way. */
static bool needs_eliminations(const Board *board, const Step *step) {
    Board plain;
    board_init(&plain, board->geometry, board->values);
    if (!step->base_count)
        return plain.options[step->place.square] != board->options[step->place.square];
    return !is_one_bit(
        plain.places[step->base[0].type * board->geometry->size + step->base[0].index][step->place.value - 1]);
}

void sudoku_walk(const Grid *position, const Grid *givens, StepListener *listener, void *data) {
    Geometry geometry;
    geometry_init(&geometry, position->shape);
    Board board;
    board_init(&board, &geometry, position->squares);
    board.givens = givens ? givens->squares : NULL;
    Step step;
    while (ladder_step(&board, LEVEL_EXPERT, &step)) {
        step.follows_eliminations = step.place.value && needs_eliminations(&board, &step);
        step.rests_on_all = step.technique == BUG || step.technique >= X_CHAIN;
        if (!listener(&step, data))
            return;
        board_apply(&board, &step);
    }
}

void sudoku_candidates(const Grid *position, Candidates *options) {
    Geometry geometry;
    geometry_init(&geometry, position->shape);
    Board board;
    board_init(&board, &geometry, position->squares);
    *options = (Candidates){0};
    for (int square = 0; square < geometry.squares; square++)
        options->of_square[square] = board.options[square];
    for (int unit = 0; unit < geometry.units; unit++) {
        unsigned homeless = geometry.all;
        for (int i = 0; i < geometry.size; i++)
            homeless &=
                ~(board.options[geometry.members[unit][i]] | value_bit(board.values[geometry.members[unit][i]]));
        options->homeless[unit / geometry.size][unit % geometry.size] = (uint16_t)homeless;
    }
}
