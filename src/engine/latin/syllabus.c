#include "engine/latin/syllabus.h"

#include "engine/latin/deducer.h"
#include "engine/latin/logic/ladder.h"
#include "engine/latin/loosening.h"

/* In a shorter line, what a subset or a fish leaves over is an easier one that does the same work. */
static const int shortest_line[TECHNIQUE_COUNT] = {
    [NAKED_PAIR] = 4,  [HIDDEN_PAIR] = 5, [NAKED_TRIPLE] = 6, [HIDDEN_TRIPLE] = 7, [NAKED_QUAD] = 8,
    [HIDDEN_QUAD] = 9, [X_WING] = 4,      [SWORDFISH] = 6,    [JELLYFISH] = 8,
};

/* Where lines are the only units, each of these is impossible, or is a fish or a subset. */
static const TechniqueSet needing_boxes = TECHNIQUE_BIT(POINTING) | TECHNIQUE_BIT(CLAIMING) |
                                          TECHNIQUE_BIT(SKYSCRAPER) | TECHNIQUE_BIT(KITE) | TECHNIQUE_BIT(TURBOT_FISH) |
                                          TECHNIQUE_BIT(XYZ_WING) | TECHNIQUE_BIT(X_CHAIN);

static bool has_only_lines(Shape shape) {
    return !shape_has_boxes(shape) && !shape_has(shape, RULE_REGIONS);
}

/* Up to these sizes, a search seldom or never finds a puzzle that needs these. No rules stands for plain grids. */
static const struct {
    unsigned rules;
    int size;
    TechniqueSet techniques;
} unmade[] = {
    {0, 4, ~(TECHNIQUE_BIT(LAST_SQUARE) | TECHNIQUE_BIT(HIDDEN_SINGLE))},
    {RULE_REGIONS, 4, TECHNIQUE_BIT(NAKED_SINGLE)},
    {RULE_SUM_CAGES, 4, TECHNIQUE_BIT(CLAIMING) | TECHNIQUE_BIT(NAKED_PAIR)},
    {RULE_SUM_CAGES, 9, TECHNIQUE_BIT(JELLYFISH)},
    {RULE_OVERLAPS, 9, TECHNIQUE_BIT(XY_CHAIN) | TECHNIQUE_BIT(FORCING_CHAIN)},
    {RULE_ARITHMETIC_CAGES, 3, TECHNIQUE_BIT(NAKED_SINGLE)},
    {RULE_ARITHMETIC_CAGES, 6, TECHNIQUE_BIT(XY_CHAIN)},
    {RULE_SIGNS, 3, TECHNIQUE_BIT(NAKED_SINGLE) | TECHNIQUE_BIT(SIGN_CHAIN)},
    {RULE_SIGNS, 4, TECHNIQUE_BIT(XY_CHAIN)},
};

static bool is_out_of_reach(Shape shape, Technique technique) {
    for (size_t i = 0; i < sizeof unmade / sizeof *unmade; i++)
        if (shape.rules == unmade[i].rules && shape.size <= unmade[i].size && unmade[i].techniques >> technique & 1)
            return true;
    return shape.size < shortest_line[technique] || (has_only_lines(shape) && needing_boxes >> technique & 1);
}

static TechniqueSet stand_ins(Shape shape, Technique technique) {
    static const TechniqueSet all = ~(TechniqueSet)0;
    switch (technique) {
    case LAST_SQUARE:
    case X_CHAIN:
    case XY_CHAIN:
    case ALTERNATING_CHAIN:
        return all;
    case X_WING: /* it is also two strong links */
        return TECHNIQUE_BIT(SKYSCRAPER) | TECHNIQUE_BIT(TURBOT_FISH);
    case NAKED_PAIR:
        return shape.size == shortest_line[technique] ? TECHNIQUE_BIT(HIDDEN_PAIR) : 0;
    case NAKED_TRIPLE:
        return shape.size == shortest_line[technique] ? TECHNIQUE_BIT(HIDDEN_TRIPLE) : 0;
    case NAKED_QUAD:
        return shape.size == shortest_line[technique] ? TECHNIQUE_BIT(HIDDEN_QUAD) : 0;
    default:
        return 0;
    }
}

/*
 * The shortest chain is seldom an XY-chain twice running. In a small grid of lines alone, it takes signs to leave a
 * naked single that is no hidden one.
 */
static TechniqueSet companions(Shape shape, Technique technique) {
    if (technique == XY_CHAIN)
        return TECHNIQUE_BIT(ALTERNATING_CHAIN);
    return technique == NAKED_SINGLE && shape_has(shape, RULE_SIGNS) ? TECHNIQUE_BIT(SIGN) : 0;
}

static TechniqueFacts facts(Shape shape, int number) {
    Technique technique = (Technique)number;
    /* The ladder finds an XY-chain as an alternating chain, and it is the easier to follow. */
    bool is_xy = technique == XY_CHAIN;
    for (const LadderEntry *entry = NULL; (entry = ladder_next(shape, entry));)
        if (entry->technique == (is_xy ? ALTERNATING_CHAIN : technique) && !(entry->scope & ONLY_RATING))
            return (TechniqueFacts){.level = entry->level,
                                    .rating = entry->rating - is_xy,
                                    .is_out_of_reach = is_out_of_reach(shape, technique),
                                    .presumes_one_solution = technique == UNIQUE_RECTANGLE || technique == BUG,
                                    .stand_ins = stand_ins(shape, technique),
                                    .companions = companions(shape, technique)};
    return (TechniqueFacts){.level = LEVEL_EXTREME};
}

const Syllabus latin_syllabus = {
    .facts = facts,
    .open = deducer_open,
    .close = deducer_close,
    .advance = deducer_advance,
    .has_step = deducer_has_step,
    .plant = deducer_plant,
    .loosen = loosen_marks,
};
