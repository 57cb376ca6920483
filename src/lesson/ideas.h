/* What each technique is about: its idea in a pupil's words, and how its pattern is best pictured. */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"
#include "engine/core/step.h"

#define RULES_LESSON "rules"

typedef enum {
    SHOW_VALUES,       /* the step's values in its pattern */
    SHOW_LAST_SQUARE,  /* nothing but its unit */
    SHOW_ONLY_PLACE,   /* what keeps the value out of the unit's other squares */
    SHOW_ONLY_VALUE,   /* what keeps the other values out of the square */
    SHOW_SQUARES,      /* the pattern's squares, whatever they could hold */
    SHOW_CAGE_DIGITS,  /* all that the pattern's squares keep */
    SHOW_BLOCKS,       /* where blocks can still go */
    SHOW_BOUNDS,       /* the most, or the least, that each square of the chain can be */
    SHOW_WING,         /* a pivot and its wings */
    SHOW_LINKED_PAIRS, /* two like squares, and the chain between them */
    SHOW_CHAIN,        /* marks that are false and true by turns */
    SHOW_SUPPOSITION,  /* a mark that is supposed, and those that follow */
    SHOW_ALL_MARKS,
} Manner;

/* Of every kind, and ended by NULL. The first is RULES_LESSON. */
extern const char *const lesson_names[];

/* The technique must be one of the kind's own. */
Manner idea_manner(Shape shape, int technique);

/* Two or three sentences; or NULL for a technique that has no lesson. */
const char *idea_text(const Words *words, Shape shape, int technique, StringPool *pool);
