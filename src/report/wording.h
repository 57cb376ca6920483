/* The sentences of a kind of puzzle. Other code asks this table, and does not branch on the kind. */
#pragma once

#include "report/phrases.h"

typedef struct {
    /* Its name, and how to begin, for the front of a book. Both are English, to be looked up with TR(). */
    const char *title, *advice;

    /* How to play, in one line. */
    const char *(*rules)(const Words *words, Shape shape, StringPool *pool);

    /* Why a step holds, in whole sentences. What it places or eliminates is told after them. */
    const char *(*explain)(Phrases phrases, const Step *step);

    /* A clause for a verdict: what is the matter at `count` squares that break a rule, whose names are `squares`. */
    const char *(*conflict)(Phrases phrases, const char *squares, int count);
} KindWording;

const KindWording *wording_of(Shape shape);
