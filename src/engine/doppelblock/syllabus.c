#include "engine/doppelblock/syllabus.h"

#include "engine/doppelblock/ladder.h"

static TechniqueFacts facts(Shape shape, int technique) {
    static const Level levels[DOPPELBLOCK_TECHNIQUES] = {
        [BLOCK_PAIRS] = LEVEL_EASY, [LINE_LOGIC] = LEVEL_MEDIUM, [WHAT_IF] = LEVEL_HARD, [LONG_WHAT_IF] = LEVEL_EXPERT};
    (void)shape;
    return (TechniqueFacts){levels[technique], technique};
}

const Syllabus doppelblock_syllabus = {.facts = facts};
