/* The sentences of a kind of puzzle. Other code asks this table, and does not branch on the kind. */
#pragma once

#include "report/phrases.h"

typedef struct {
    /* Its name, and how to begin, for the front of a book. Both are English, to be looked up with TR(). */
    const char *title, *advice;

    /* How to play, in one line. */
    const char *(*rules)(const Words *words, Shape shape, StringPool *pool);

    /* Why a step holds; what it eliminates is told after this. */
    const char *(*explain)(Phrases phrases, const Step *step);

    /* What is the matter at the squares that break a rule. */
    char *(*conflict_words)(const Words *words, const LocatedGrid *located, const Grid *position);
} KindWording;

const KindWording *wording_of(Shape shape);
