/* A hint on paper: its steps in order, each with its picture. Easy steps that follow one another share a picture. */
#pragma once

#include "lesson/handout.h"
#include "report/hint_sentence.h"

/* Borrows all that it points to. */
typedef struct {
    const LocatedGrid *located;
    const Grid *position;
    const StruckOut *struck; /* may be NULL */
    const Step *steps;
    guint step_count;
    bool is_whole; /* it goes to the end, and not just to the next square */
    Reveal reveal;
    const char *remark; /* in place of steps, why there are none */
    SquareSet faults;   /* the squares that the remark is about */
} PaperWalk;

#define WALK_TYPE 10.0

/* Onto a handout that has just been begun. */
void walk_draw(Handout *handout, const PaperWalk *walk);
