#include "engine/latin/logic/ladder.h"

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
    [WHAT_IF] = "what-if",
    [COMMON_PEER] = "common-peer",
    [LEFTOVERS] = "leftovers",
    [CAGE_LAST_SQUARE] = "cage-last-square",
    [ONE_COMBINATION] = "one-combination",
    [CAGE_COMBINATIONS] = "cage-combinations",
    [CAGE_POINTING] = "cage-pointing",
    [CAGE_CLAIMING] = "cage-claiming",
    [RULE_OF_45] = "rule-of-45",
    [INNIES_AND_OUTIES] = "innies-and-outies",
    [LINE_SUM] = "line-sum",
    [LINE_PRODUCT] = "line-product",
    [PARITY] = "parity",
    [SIGN] = "sign",
    [SIGN_CHAIN] = "sign-chain",
    [SIGN_FORK] = "sign-fork",
    [TECHNIQUE_COUNT] = NULL,
};

/* In the order of their ratings. */
static const LadderEntry ladder[] = {
    {LAST_SQUARE, LEVEL_BEGINNER, 10, find_last_square, 0, 0},
    {CAGE_LAST_SQUARE, LEVEL_BEGINNER, 11, find_cage_last_square, 0, RULES_OF_CAGES},
    {HIDDEN_SINGLE, LEVEL_BEGINNER, 12, find_hidden_single, SEARCH_BOXES, 0},
    {HIDDEN_SINGLE, LEVEL_BEGINNER, LINE_SINGLE_RATING, find_hidden_single, SEARCH_LINES, 0},
    {NAKED_SINGLE, LEVEL_BEGINNER, 16, find_naked_single, 0, RULES_OF_NUMBERS},
    {POINTING, LEVEL_MEDIUM, 17, find_direct_locked, SEARCH_BOXES, ONLY_PLAIN | ONLY_RATING},
    {SIGN, LEVEL_BEGINNER, 17, find_sign, SIGN, RULE_SIGNS},
    {ONE_COMBINATION, LEVEL_BEGINNER, 18, find_one_combination, 0, RULES_OF_CAGES},
    {CLAIMING, LEVEL_MEDIUM, 19, find_direct_locked, SEARCH_LINES, ONLY_PLAIN | ONLY_RATING},
    {HIDDEN_PAIR, LEVEL_MEDIUM, 20, find_direct_hidden_subset, 2, ONLY_PLAIN | ONLY_RATING},
    {SIGN_CHAIN, LEVEL_EASY, 22, find_sign, SIGN_CHAIN, RULE_SIGNS},
    {NAKED_SINGLE, LEVEL_EASY, 23, find_naked_single, 0, ONLY_SYMBOLS},
    {CAGE_COMBINATIONS, LEVEL_EASY, 24, find_cage_combinations, 0, RULES_OF_CAGES},
    {HIDDEN_TRIPLE, LEVEL_HARD, 25, find_direct_hidden_subset, 3, ONLY_PLAIN | ONLY_RATING},
    {RULE_OF_45, LEVEL_MEDIUM, 25, find_area_total, RULE_OF_45, RULE_SUM_CAGES},
    {POINTING, LEVEL_MEDIUM, 26, find_locked, SEARCH_BOXES, 0},
    {SIGN_FORK, LEVEL_MEDIUM, 27, find_sign_fork, 0, RULE_SIGNS},
    {CLAIMING, LEVEL_MEDIUM, 28, find_locked, SEARCH_LINES, 0},
    {NAKED_PAIR, LEVEL_MEDIUM, 30, find_naked_subset, 2, 0},
    {CAGE_POINTING, LEVEL_MEDIUM, 31, find_cage_overlap, CAGE_POINTING, RULE_ARITHMETIC_CAGES},
    {X_WING, LEVEL_HARD, 32, find_fish, 2, 0},
    {HIDDEN_PAIR, LEVEL_MEDIUM, 34, find_hidden_subset, 2, 0},
    {INNIES_AND_OUTIES, LEVEL_HARD, 35, find_area_total, INNIES_AND_OUTIES, RULE_SUM_CAGES},
    {LINE_SUM, LEVEL_HARD, 35, find_area_total, LINE_SUM, RULE_ARITHMETIC_CAGES},
    {COMMON_PEER, LEVEL_HARD, 35, find_common_peer, 0, RULE_DIAGONALS | RULE_REGIONS | RULE_SUM_CAGES},
    {NAKED_TRIPLE, LEVEL_HARD, 36, find_naked_subset, 3, 0},
    {CAGE_POINTING, LEVEL_HARD, 37, find_cage_overlap, CAGE_POINTING, RULE_SUM_CAGES},
    {CAGE_CLAIMING, LEVEL_HARD, 37, find_cage_overlap, CAGE_CLAIMING, RULES_OF_CAGES},
    {LEFTOVERS, LEVEL_HARD, 37, find_leftovers, 0, RULE_REGIONS},
    {SWORDFISH, LEVEL_HARD, 38, find_fish, 3, 0},
    {LINE_PRODUCT, LEVEL_HARD, 39, find_area_total, LINE_PRODUCT, RULE_ARITHMETIC_CAGES},
    {HIDDEN_TRIPLE, LEVEL_HARD, 40, find_hidden_subset, 3, 0},
    {SKYSCRAPER, LEVEL_HARD, 40, find_two_links, SKYSCRAPER, 0},
    {KITE, LEVEL_HARD, 41, find_two_links, KITE, 0},
    {TURBOT_FISH, LEVEL_HARD, 42, find_two_links, TURBOT_FISH, 0},
    {XY_WING, LEVEL_HARD, 42, find_wing, 2, 0},
    {PARITY, LEVEL_HARD, 43, find_area_total, PARITY, RULE_ARITHMETIC_CAGES},
    {XYZ_WING, LEVEL_HARD, 44, find_wing, 3, 0},
    {UNIQUE_RECTANGLE, LEVEL_HARD, 45, find_unique_rectangle, 0, ONLY_PLAIN},
    {NAKED_QUAD, LEVEL_HARD, 50, find_naked_subset, 4, 0},
    {JELLYFISH, LEVEL_HARD, 52, find_fish, 4, 0},
    {HIDDEN_QUAD, LEVEL_HARD, 54, find_hidden_subset, 4, 0},
    {BUG, LEVEL_HARD, 56, find_bug, 0, ONLY_PLAIN},
    {W_WING, LEVEL_HARD, 60, find_w_wing, 0, 0},
    {X_CHAIN, LEVEL_EXPERT, X_CHAIN_RATING, find_chain, CHAIN_ONE_VALUE, 0},
    {ALTERNATING_CHAIN, LEVEL_EXPERT, ALTERNATING_CHAIN_RATING, find_chain, CHAIN_ANY_VALUES, 0},
    {FORCING_CHAIN, LEVEL_EXPERT, 83, find_forcing_chain, 0, ONLY_SYMBOLS},
    {WHAT_IF, LEVEL_EXPERT, 83, find_what_if, 0, RULES_OF_NUMBERS},
};

static const LadderEntry *const ladder_end = ladder + sizeof ladder / sizeof *ladder;
_Static_assert(sizeof ladder / sizeof *ladder <= MAX_LADDER_ENTRIES, "each entry has its unseen changes");

static bool finds_step(const LadderEntry *entry, const PencilGrid *grid, Step *step) {
    step_begin(step, (int)entry->technique, entry->rating);
    return entry->find(grid, entry->variant, step);
}

static void take_latest_changes(PencilGrid *grid) {
    Changes latest = grid->latest;
    for (int i = 0; i < MAX_LADDER_ENTRIES; i++) {
        grid->unseen[i].units |= latest.units;
        grid->unseen[i].digits |= latest.digits;
    }
    grid->latest = (Changes){0};
}

/* The same step as finds_step() gives, since there was none in what has not changed. */
static bool finds_new_step(const LadderEntry *entry, PencilGrid *grid, Step *step) {
    grid->focus = grid->unseen[entry - ladder];
    bool was_found = finds_step(entry, grid, step);
    grid->focus = ALL_CHANGES;
    if (!was_found)
        grid->unseen[entry - ladder] = (Changes){0};
    return was_found;
}

static unsigned scope_of(Shape shape) {
    return shape.rules | (shape_is_plain(shape) ? ONLY_PLAIN : 0) |
           (shape_has(shape, RULES_OF_NUMBERS) ? 0 : ONLY_SYMBOLS);
}

static bool is_in_scope(const LadderEntry *entry, unsigned scope) {
    return !entry->scope || entry->scope & scope;
}

const LadderEntry *ladder_step_between(PencilGrid *grid, Level lowest, Level ceiling, Step *step) {
    unsigned scope = scope_of(grid->rules->shape);
    take_latest_changes(grid);
    for (Level level = lowest; level <= ceiling && level <= LEVEL_EXPERT; level++)
        for (const LadderEntry *entry = ladder; entry != ladder_end; entry++)
            if (entry->level == level && !(entry->scope & ONLY_RATING) && is_in_scope(entry, scope) &&
                finds_new_step(entry, grid, step))
                return entry;
    return NULL;
}

const LadderEntry *ladder_step(PencilGrid *grid, Level ceiling, Step *step) {
    return ladder_step_between(grid, LEVEL_BEGINNER, ceiling, step);
}

bool ladder_step_among(const PencilGrid *grid, uint64_t techniques, Step *step) {
    unsigned scope = scope_of(grid->rules->shape);
    /* An XY-chain has no entry of its own. */
    uint64_t entries = techniques | (techniques >> XY_CHAIN & 1) << ALTERNATING_CHAIN;
    for (const LadderEntry *entry = ladder; entry != ladder_end; entry++)
        if (entries >> entry->technique & 1 && !(entry->scope & ONLY_RATING) && is_in_scope(entry, scope) &&
            finds_step(entry, grid, step) && techniques >> step->technique & 1)
            return true;
    return false;
}

const LadderEntry *ladder_next(Shape shape, const LadderEntry *entry) {
    for (entry = entry ? entry + 1 : ladder; entry != ladder_end; entry++)
        if (is_in_scope(entry, scope_of(shape)))
            return entry;
    return NULL;
}

const LadderEntry *ladder_step_by_rating(PencilGrid *grid, Step *step) {
    take_latest_changes(grid);
    const LadderEntry *entry = NULL;
    while ((entry = ladder_next(grid->rules->shape, entry)) && !finds_new_step(entry, grid, step))
        continue;
    return entry;
}

LadderResult ladder_solve(PencilGrid *grid, Level ceiling, Goal goal) {
    LadderResult result = {.level = LEVEL_BEGINNER};
    for (;;) {
        if (pencil_grid_place_hidden_singles(grid))
            result.techniques |= 1U << HIDDEN_SINGLE;
        if (goal_is_met(grid->rules, grid->values, goal))
            return result;
        /* A chain no harder than a step already taken cannot change the result. */
        if (result.rating > grid->acceptable_rating)
            grid->acceptable_rating = result.rating;
        Step step;
        const LadderEntry *entry = ladder_step_between(grid, LEVEL_EASY, ceiling, &step);
        if (!entry) {
            result.level = LEVEL_EXTREME;
            return result;
        }
        if (entry->level > result.level)
            result.level = entry->level;
        if (step.rating > result.rating)
            result.rating = step.rating;
        result.techniques |= (uint64_t)1 << step.technique;
        pencil_grid_apply(grid, &step);
    }
}
