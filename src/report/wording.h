/* The sentences of a kind of puzzle. Other code asks this table, and does not branch on the kind. */
#pragma once

#include "model/symbols.h"
#include "report/phrases.h"

typedef struct {
    /* Its name, and how to begin, for the front of a book. Both are English, to be looked up with TR(). */
    const char *title, *advice;

    /* How to play, in one line. */
    const char *(*rules)(const Words *words, Shape shape, StringPool *pool);

    /* The same for a grid of digits, where those two speak of symbols. Each may be NULL. */
    const char *digit_advice;
    const char *(*digit_rules)(const Words *words, Shape shape, StringPool *pool);

    /* Why a step holds, in whole sentences. What it places or eliminates is told after them. */
    const char *(*explain)(Phrases phrases, const Step *step);

    /* The same with its arithmetic written out, or NULL for a step that has none. It may itself be NULL. */
    const char *(*work_out)(Phrases phrases, const Step *step, const Grid *position, const StruckOut *struck);

    /* A clause for a verdict: what is the matter at `count` squares that break a rule, whose names are `squares`. */
    const char *(*conflict)(Phrases phrases, const char *squares, int count);
} KindWording;

const KindWording *wording_of(Shape shape);

/* They say "digits" where the grid is written in those. */
const char *wording_rules(const Words *words, Shape shape, const Symbols *symbols, StringPool *pool);
const char *wording_advice(const Words *words, Shape shape, const Symbols *symbols);
