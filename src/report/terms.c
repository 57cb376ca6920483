#include "report/terms.h"

#include "report/wording.h"

const char *level_term(const Words *words, Level level) {
    static const char *const terms[LEVEL_COUNT] = {
        /* TRANSLATORS: a level within a sentence, where it is not inflected: "labelled easy, but graded hard". */
        [LEVEL_BEGINNER] = TR_CONTEXT_LATER("level", "beginner"),
        [LEVEL_EASY] = TR_CONTEXT_LATER("level", "easy"),
        [LEVEL_MEDIUM] = TR_CONTEXT_LATER("level", "medium"),
        [LEVEL_HARD] = TR_CONTEXT_LATER("level", "hard"),
        [LEVEL_EXPERT] = TR_CONTEXT_LATER("level", "expert"),
        [LEVEL_EXTREME] = TR_CONTEXT_LATER("level", "extreme"),
    };
    return TR_CONTEXT(words, "level", terms[level]);
}

const char *level_title(const Words *words, Level level) {
    static const char *const titles[LEVEL_COUNT] = {
        /* TRANSLATORS: a level as a heading, and beside each puzzle: use the words of your puzzle books. */
        [LEVEL_BEGINNER] = TR_CONTEXT_LATER("level", "Beginner"),
        [LEVEL_EASY] = TR_CONTEXT_LATER("level", "Easy"),
        [LEVEL_MEDIUM] = TR_CONTEXT_LATER("level", "Medium"),
        [LEVEL_HARD] = TR_CONTEXT_LATER("level", "Hard"),
        [LEVEL_EXPERT] = TR_CONTEXT_LATER("level", "Expert"),
        [LEVEL_EXTREME] = TR_CONTEXT_LATER("level", "Extreme"),
    };
    return TR_CONTEXT(words, "level", titles[level]);
}

const char *status_term(const Words *words, Status status) {
    static const char *const terms[] = {
        /* TRANSLATORS: how far a grid has been filled, in a column of a table. */
        [STATUS_UNSTARTED] = TR_CONTEXT_LATER("status", "unstarted"),
        [STATUS_IN_PROGRESS] = TR_CONTEXT_LATER("status", "in-progress"),
        [STATUS_SOLVED] = TR_CONTEXT_LATER("status", "solved"),
        [STATUS_WRONG] = TR_CONTEXT_LATER("status", "wrong"),
    };
    return TR_CONTEXT(words, "status", terms[status]);
}

const char *kind_title(const Words *words, Shape shape) {
    return TR(words, wording_of(shape)->title);
}
