#include "engine/latin/syllabus.h"

#include "engine/latin/logic/ladder.h"

static TechniqueFacts facts(Shape shape, int technique) {
    for (const LadderEntry *entry = NULL; (entry = ladder_next(shape, entry));)
        if ((int)entry->technique == (technique == XY_CHAIN ? ALTERNATING_CHAIN : technique) &&
            !(entry->scope & ONLY_RATING))
            return (TechniqueFacts){entry->level, entry->rating};
    return (TechniqueFacts){.level = LEVEL_EXTREME};
}

const Syllabus latin_syllabus = {.facts = facts};
