/* What the user says about a file, in place of what a reader would work out. */
#pragma once

#include "engine/core/grid.h"
#include "engine/core/level.h"
#include "model/symbols.h"

/* Borrows all that it points to. All zeros says nothing. */
typedef struct {
    const char *sheet;
    const char *range, *entry; /* each may begin with its own sheet */
    Shape boxes;               /* size 0 if not given */
    KindId kind;               /* the kind to expect, where a grid does not show it beyond doubt */
    bool is_kind_named;        /* so that no drawing is taken for another kind's, even if this is the default */
    const Symbols *symbols;    /* those in the cells, if not digits; or NULL */
    bool all_given;            /* style never tells givens from entries */
    bool is_for_audit;         /* the caller judges labels and stray answers itself, and wants the levels too */
    const char *level_titles[LEVEL_COUNT]; /* in the words that a book of our own was made in; or NULLs */
} Overrides;
