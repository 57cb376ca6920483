/* One step of a hint in words, giving away as much as the player asks for. */
#pragma once

#include "report/phrases.h"

typedef enum {
    REVEAL_WHERE,  /* where to look */
    REVEAL_HOW,    /* why the step holds */
    REVEAL_ANSWER, /* that, and what to write */
} Reveal;

/* One or more whole sentences. They last as long as the pool. */
const char *hint_sentence(Phrases phrases, const Step *step, Reveal reveal);
