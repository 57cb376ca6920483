#include "report/terms.h"

#include "report/wording.h"

const char *level_term(const Words *words, Level level) {
    static const char *const terms[LEVEL_COUNT] = {
        TR_CONTEXT_LATER("level", "beginner"), TR_CONTEXT_LATER("level", "easy"),
        TR_CONTEXT_LATER("level", "medium"),   TR_CONTEXT_LATER("level", "hard"),
        TR_CONTEXT_LATER("level", "expert"),   TR_CONTEXT_LATER("level", "extreme")};
    return TR_CONTEXT(words, "level", terms[level]);
}

const char *level_title(const Words *words, Level level) {
    static const char *const titles[LEVEL_COUNT] = {
        TR_CONTEXT_LATER("level", "Beginner"), TR_CONTEXT_LATER("level", "Easy"),
        TR_CONTEXT_LATER("level", "Medium"),   TR_CONTEXT_LATER("level", "Hard"),
        TR_CONTEXT_LATER("level", "Expert"),   TR_CONTEXT_LATER("level", "Extreme")};
    return TR_CONTEXT(words, "level", titles[level]);
}

const char *status_term(const Words *words, Status status) {
    static const char *const terms[] = {
        [STATUS_UNSTARTED] = TR_CONTEXT_LATER("status", "unstarted"),
        [STATUS_IN_PROGRESS] = TR_CONTEXT_LATER("status", "in-progress"),
        [STATUS_SOLVED] = TR_CONTEXT_LATER("status", "solved"),
        [STATUS_WRONG] = TR_CONTEXT_LATER("status", "wrong"),
    };
    return TR_CONTEXT(words, "status", terms[status]);
}

const char *unit_term(const Words *words, Unit unit, StringPool *pool) {
    static const char *const terms[UNIT_TYPES] = {TR_LATER("row %d"), TR_LATER("column %d"), TR_LATER("box %d")};
    return pool_printf(pool, TR(words, terms[unit.type]), unit.index + 1);
}

const char *kind_title(const Words *words, Shape shape) {
    return TR(words, wording_of(shape)->title);
}
