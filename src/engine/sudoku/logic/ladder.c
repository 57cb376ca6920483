#include "engine/sudoku/logic/ladder.h"

#include <stddef.h>

const char *const technique_names[] = {
    [LAST_SQUARE] = "last-square",
    [HIDDEN_SINGLE] = "hidden-single",
    [NAKED_SINGLE] = "naked-single",
    [POINTING] = "pointing",
    [CLAIMING] = "claiming",
    [NAKED_PAIR] = "naked-pair",
    [HIDDEN_PAIR] = "hidden-pair",
    [X_WING] = "x-wing",
    [NAKED_TRIPLE] = "naked-triple",
    [SWORDFISH] = "swordfish",
    [HIDDEN_TRIPLE] = "hidden-triple",
    [SKYSCRAPER] = "skyscraper",
    [KITE] = "kite",
    [TURBOT_FISH] = "turbot-fish",
    [XY_WING] = "xy-wing",
    [XYZ_WING] = "xyz-wing",
    [UNIQUE_RECTANGLE] = "unique-rectangle",
    [NAKED_QUAD] = "naked-quad",
    [JELLYFISH] = "jellyfish",
    [HIDDEN_QUAD] = "hidden-quad",
    [BUG] = "bug",
    [W_WING] = "w-wing",
    [X_CHAIN] = "x-chain",
    [XY_CHAIN] = "xy-chain",
    [ALTERNATING_CHAIN] = "alternating-chain",
    [FORCING_CHAIN] = "forcing-chain",
    [TECHNIQUE_COUNT] = NULL,
};

/* In the order of their ratings. */
static const Rung rungs[] = {
    {LAST_SQUARE, LEVEL_BEGINNER, 10, find_last_square, 0, false},
    {HIDDEN_SINGLE, LEVEL_BEGINNER, 12, find_hidden_single, true, false},
    {HIDDEN_SINGLE, LEVEL_BEGINNER, 15, find_hidden_single, false, false},
    {POINTING, LEVEL_MEDIUM, 17, find_direct_locked, true, true},
    {CLAIMING, LEVEL_MEDIUM, 19, find_direct_locked, false, true},
    {HIDDEN_PAIR, LEVEL_MEDIUM, 20, find_direct_hidden_subset, 2, true},
    {NAKED_SINGLE, LEVEL_EASY, 23, find_naked_single, 0, false},
    {HIDDEN_TRIPLE, LEVEL_HARD, 25, find_direct_hidden_subset, 3, true},
    {POINTING, LEVEL_MEDIUM, 26, find_locked, true, false},
    {CLAIMING, LEVEL_MEDIUM, 28, find_locked, false, false},
    {NAKED_PAIR, LEVEL_MEDIUM, 30, find_naked_subset, 2, false},
    {X_WING, LEVEL_HARD, 32, find_fish, 2, false},
    {HIDDEN_PAIR, LEVEL_MEDIUM, 34, find_hidden_subset, 2, false},
    {NAKED_TRIPLE, LEVEL_HARD, 36, find_naked_subset, 3, false},
    {SWORDFISH, LEVEL_HARD, 38, find_fish, 3, false},
    {HIDDEN_TRIPLE, LEVEL_HARD, 40, find_hidden_subset, 3, false},
    {SKYSCRAPER, LEVEL_HARD, 40, find_two_links, SKYSCRAPER, false},
    {KITE, LEVEL_HARD, 41, find_two_links, KITE, false},
    {TURBOT_FISH, LEVEL_HARD, 42, find_two_links, TURBOT_FISH, false},
    {XY_WING, LEVEL_HARD, 42, find_wing, 2, false},
    {XYZ_WING, LEVEL_HARD, 44, find_wing, 3, false},
    {UNIQUE_RECTANGLE, LEVEL_HARD, 45, find_unique_rectangle, 0, false},
    {NAKED_QUAD, LEVEL_HARD, 50, find_naked_subset, 4, false},
    {JELLYFISH, LEVEL_HARD, 52, find_fish, 4, false},
    {HIDDEN_QUAD, LEVEL_HARD, 54, find_hidden_subset, 4, false},
    {BUG, LEVEL_HARD, 56, find_bug, 0, false},
    {W_WING, LEVEL_HARD, 60, find_w_wing, 0, false},
    {X_CHAIN, LEVEL_EXPERT, 66, find_chain, true, false},
    {ALTERNATING_CHAIN, LEVEL_EXPERT, 70, find_chain, false, false},
    {FORCING_CHAIN, LEVEL_EXPERT, 83, find_forcing_chain, 0, false},
};

static const Rung *const rungs_end = rungs + sizeof rungs / sizeof *rungs;

static bool holds(const Rung *rung, const Board *board, Step *step) {
    step_begin(step, (int)rung->technique, rung->rating);
    return rung->find(board, rung->variant, step);
}

static const Rung *step_between(const Board *board, Level lowest, Level ceiling, Step *step) {
    for (Level level = lowest; level <= ceiling && level <= LEVEL_EXPERT; level++)
        for (const Rung *rung = rungs; rung != rungs_end; rung++)
            if (rung->level == level && !rung->is_direct && holds(rung, board, step))
                return rung;
    return NULL;
}

const Rung *ladder_step(const Board *board, Level ceiling, Step *step) {
    return step_between(board, LEVEL_BEGINNER, ceiling, step);
}

const Rung *ladder_step_by_rating(const Board *board, Step *step) {
    for (const Rung *rung = rungs; rung != rungs_end; rung++)
        if (holds(rung, board, step))
            return rung;
    return NULL;
}

Climb ladder_climb(Board *board, Level ceiling, Goal goal) {
    Climb climb = {LEVEL_BEGINNER, 0, 0};
    for (;;) {
        climb.techniques |= board_place_hidden_singles(board) ? 1U << HIDDEN_SINGLE : 0;
        if (goal_is_met(board->geometry, board->values, goal))
            return climb;
        Step step;
        board->settles_for = climb.rating > board->settles_for ? climb.rating : board->settles_for;
        const Rung *rung = step_between(board, LEVEL_EASY, ceiling, &step);
        if (!rung) {
            climb.level = LEVEL_EXTREME;
            return climb;
        }
        climb.level = rung->level > climb.level ? rung->level : climb.level;
        climb.rating = step.rating > climb.rating ? step.rating : climb.rating;
        climb.techniques |= 1U << step.technique;
        board_apply(board, &step);
    }
}
