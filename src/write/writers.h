/* The writing side of a kind of puzzle: its formulas and sentences. Writers ask this table, and do not branch. */
#pragma once

#include "table/look.h"
#include "write/live.h"
#include "write/words.h"

typedef struct {
    int margin;        /* lines of clues above a grid and to its left */
    bool rules_repeat; /* one set of live rules can serve a whole column of grids */

    /* How to play, in one line. */
    const char *(*rules)(Shape shape, Pieces *pieces);

    /* How to begin, for the front of a book. */
    const char *advice;

    /* Adds the rules that colour broken rules as they are typed. */
    void (*add_rules)(const LiveGrid *live, GArray *rules);

    /* A condition that holds only for a finished grid that keeps its givens and every rule. */
    const char *(*is_solved)(const LiveGrid *live, Pieces *pieces);

    /* Why a step holds; what it eliminates is told after this. */
    const char *(*explain)(Words words, const Step *step);

    /* What is the matter at the squares that break a rule. */
    char *(*conflict_words)(const Found *found, const Grid *position);
} Writer;

const Writer *writer_of(Shape shape);
