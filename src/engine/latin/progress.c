#include "engine/latin/progress.h"

#include "engine/latin/logic/ladder.h"

#include <limits.h>
#include <string.h>

void progress_begin(Progress *progress, const Rules *rules, const uint8_t *values) {
    progress->narrower = (Narrower){.rules = rules, .has_solution = true};
    progress->needed = LEVEL_EASY;
    progress->chains_left = MOST_CHAINS_OF_NEW_PUZZLE;
    narrowing_begin(&progress->narrower, &progress->grid, values, (Candidate){0});
}

bool progress_advance(Progress *progress, Level ceiling, Goal goal) {
    Narrower *narrower = &progress->narrower;
    NarrowedGrid *grid = &progress->grid;
    Level lowest = ceiling == LEVEL_BEGINNER ? LEVEL_BEGINNER : LEVEL_MEDIUM;
    for (;;) {
        if (ceiling != LEVEL_BEGINNER && !narrowing_run(narrower, grid))
            return false;
        if (goal_is_met(narrower->rules, grid->values, goal))
            return true;
        if (ceiling > LEVEL_HARD && !progress->chains_left)
            ceiling = LEVEL_HARD;
        if (ceiling < lowest)
            return false;
        PencilGrid pencil;
        pencil_grid_init_marked(&pencil, narrower->rules, grid->values, grid->candidates);
        pencil.acceptable_rating = ANY_RATING;
        Step step;
        const LadderEntry *entry = ladder_step_between(&pencil, lowest, ceiling, &step);
        if (!entry || !narrowing_apply(narrower, grid, &step))
            return false;
        progress->chains_left -= entry->level == LEVEL_EXPERT;
        if (entry->level > progress->needed)
            progress->needed = entry->level;
    }
}

int fewest_shown_to_beginner(Shape shape) {
    enum { SHARE_WITH_CLUES = 5, SHARE_WITHOUT = 2 };
    int share = shape_has(shape, RULES_OF_NUMBERS) ? SHARE_WITH_CLUES : SHARE_WITHOUT;
    return (shape_squares(shape) + share - 1) / share;
}

int squares_shown(const Rules *rules, const uint8_t *values) {
    int shown = 0;
    for (int square = 0; square < rules->squares; square++)
        shown += values[square] != 0;
    for (const Cage *cage = rules->cages; cage < rules->cages + rules->cage_count; cage++)
        shown += cage->length == 1 && !values[cage->squares[0]];
    return shown;
}

static bool suits_beginner(const Rules *rules, const uint8_t *values) {
    if (squares_shown(rules, values) < fewest_shown_to_beginner(rules->shape))
        return false;
    if (shape_has(rules->shape, RULES_OF_NUMBERS)) {
        Progress progress;
        progress_begin(&progress, rules, values);
        return progress_advance(&progress, LEVEL_BEGINNER, WHOLE_GRID);
    }
    uint8_t filled[MAX_SQUARES];
    memcpy(filled, values, (size_t)rules->squares);
    return fill_singles(rules, filled, false, WHOLE_GRID);
}

static Level level_within(const Rules *rules, const uint8_t *values, Level ceiling, int chains) {
    if (suits_beginner(rules, values))
        return LEVEL_BEGINNER;
    Progress progress;
    progress_begin(&progress, rules, values);
    progress.chains_left = chains;
    return ceiling != LEVEL_BEGINNER && progress_advance(&progress, ceiling, WHOLE_GRID) ? progress.needed
                                                                                         : LEVEL_EXTREME;
}

Level latin_level(const Rules *rules, const uint8_t *values, Level ceiling) {
    return level_within(rules, values, ceiling, INT_MAX);
}

Level latin_new_level(const Rules *rules, const uint8_t *values, Level ceiling) {
    return level_within(rules, values, ceiling, MOST_CHAINS_OF_NEW_PUZZLE);
}
