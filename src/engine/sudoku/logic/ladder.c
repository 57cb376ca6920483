#include "engine/sudoku/logic/ladder.h"

#include <stddef.h>

const char *const sudoku_technique_names[] = {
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
static const LadderEntry ladder[] = {
    {LAST_SQUARE, LEVEL_BEGINNER, 10, find_last_square, 0, false},
    {HIDDEN_SINGLE, LEVEL_BEGINNER, 12, find_hidden_single, SEARCH_BOXES, false},
    {HIDDEN_SINGLE, LEVEL_BEGINNER, LINE_SINGLE_RATING, find_hidden_single, SEARCH_LINES, false},
    {POINTING, LEVEL_MEDIUM, 17, find_direct_locked, SEARCH_BOXES, true},
    {CLAIMING, LEVEL_MEDIUM, 19, find_direct_locked, SEARCH_LINES, true},
    {HIDDEN_PAIR, LEVEL_MEDIUM, 20, find_direct_hidden_subset, 2, true},
    {NAKED_SINGLE, LEVEL_EASY, 23, find_naked_single, 0, false},
    {HIDDEN_TRIPLE, LEVEL_HARD, 25, find_direct_hidden_subset, 3, true},
    {POINTING, LEVEL_MEDIUM, 26, find_locked, SEARCH_BOXES, false},
    {CLAIMING, LEVEL_MEDIUM, 28, find_locked, SEARCH_LINES, false},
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
    {X_CHAIN, LEVEL_EXPERT, X_CHAIN_RATING, find_chain, CHAIN_ONE_VALUE, false},
    {ALTERNATING_CHAIN, LEVEL_EXPERT, ALTERNATING_CHAIN_RATING, find_chain, CHAIN_ANY_VALUES, false},
    {FORCING_CHAIN, LEVEL_EXPERT, 83, find_forcing_chain, 0, false},
};

static const LadderEntry *const ladder_end = ladder + sizeof ladder / sizeof *ladder;

static bool finds_step(const LadderEntry *entry, const PencilGrid *grid, Step *step) {
    step_begin(step, (int)entry->technique, entry->rating);
    return entry->find(grid, entry->variant, step);
}

static const LadderEntry *step_between(const PencilGrid *grid, Level lowest, Level ceiling, Step *step) {
    for (Level level = lowest; level <= ceiling && level <= LEVEL_EXPERT; level++)
        for (const LadderEntry *entry = ladder; entry != ladder_end; entry++)
            if (entry->level == level && !entry->is_direct && finds_step(entry, grid, step))
                return entry;
    return NULL;
}

const LadderEntry *ladder_step(const PencilGrid *grid, Level ceiling, Step *step) {
    return step_between(grid, LEVEL_BEGINNER, ceiling, step);
}

const LadderEntry *ladder_step_by_rating(const PencilGrid *grid, Step *step) {
    for (const LadderEntry *entry = ladder; entry != ladder_end; entry++)
        if (finds_step(entry, grid, step))
            return entry;
    return NULL;
}

LadderResult ladder_solve(PencilGrid *grid, Level ceiling, Goal goal) {
    LadderResult result = {.level = LEVEL_BEGINNER};
    for (;;) {
        if (pencil_grid_place_hidden_singles(grid))
            result.techniques |= 1U << HIDDEN_SINGLE;
        if (goal_is_met(grid->geometry, grid->values, goal))
            return result;
        /* A chain no harder than a step already taken cannot change the result. */
        if (result.rating > grid->acceptable_rating)
            grid->acceptable_rating = result.rating;
        Step step;
        const LadderEntry *entry = step_between(grid, LEVEL_EASY, ceiling, &step);
        if (!entry) {
            result.level = LEVEL_EXTREME;
            return result;
        }
        if (entry->level > result.level)
            result.level = entry->level;
        if (step.rating > result.rating)
            result.rating = step.rating;
        result.techniques |= 1U << step.technique;
        pencil_grid_apply(grid, &step);
    }
}
