/* The pictures of one step, from where to look to what it comes to. */
#pragma once

#include "lesson/figure.h"
#include "report/phrases.h"

/* A step, and the position in which it is taken. */
typedef struct {
    Grid givens, position;
    StruckOut struck; /* by earlier steps */
    Step step;
} Moment;

typedef enum {
    STAGE_WHERE,   /* where to look, and no more */
    STAGE_ASK,     /* that, with the pencil marks that are needed to find the step */
    STAGE_LOOK,    /* the same with only the marks that matter */
    STAGE_SEE,     /* the pattern */
    STAGE_EXPLAIN, /* and what it rules out, or the square that it fills */
    STAGE_ANSWER,  /* and what is written there */
} Stage;

/* Takes the moment's step, which leaves it without one. */
void moment_advance(Moment *moment);

/* Why its step holds, with any sums written out from the numbers in its picture. */
const char *moment_reason(Phrases phrases, const Moment *moment);

/* Whether that has such sums. */
bool moment_has_working(Phrases phrases, const Moment *moment);

/* Whether the filled squares alone do not show the step. */
bool moment_needs_pencil_marks(const Moment *moment);

/* Whether steps before it have struck out pencil marks that the figure would otherwise have. */
bool moment_shows_earlier_work(const Moment *moment, const Figure *figure);

/* The boxes that the step is about. */
Excerpt moment_excerpt(const Moment *moment);

/* It has labels. Of a large grid it shows just the part that the step is about, which is the same at every stage. */
void step_figure(Figure *figure, const Moment *moment, const Symbols *symbols, Stage stage);
