/* The parts of a hint's sentence, for separate pictures. */
#pragma once

#include "report/hint_sentence.h"
#include "report/wording.h"

#include <string.h>

static inline const char *step_told(Phrases phrases, const Step *step, Reveal reveal) {
    return hint_sentence(phrases, step, reveal);
}

static inline const char *step_where(Phrases phrases, const Step *step) {
    return hint_sentence(phrases, step, REVEAL_WHERE);
}

static inline const char *step_why(Phrases phrases, const Step *step) {
    return wording_of(phrases.located->cells.shape)->explain(phrases, step);
}

static inline const char *step_outcome(Phrases phrases, const Step *step) {
    const char *why = step_why(phrases, step);
    return strstr(hint_sentence(phrases, step, REVEAL_ANSWER), why) + strlen(why) + 1;
}
