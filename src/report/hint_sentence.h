/* One step of a hint in words, giving away as much as the player asks for. */
#pragma once

#include "report/phrases.h"

typedef enum {
    REVEAL_WHERE,  /* where to look */
    REVEAL_HOW,    /* why the step holds */
    REVEAL_ANSWER, /* that, and what to write */
} Reveal;

/* The technique's name, and one or more whole sentences. They last as long as the pool. */
const char *hint_sentence(Phrases phrases, const Step *step, Reveal reveal);

/* The parts of that: "Naked pair", or NULL for a square that is given away; where to look; why; and what follows. */
const char *hint_technique_title(Phrases phrases, const Step *step);
const char *hint_where(Phrases phrases, const Step *step);
const char *hint_reason(Phrases phrases, const Step *step);
const char *hint_outcome(Phrases phrases, const Step *step);

SquareSet squares_of_units(const Grid *givens, const Unit *units, int count);

/* The units in which a step is seen, or else the row of the square that it fills. It may have neither. */
SquareSet hint_units(const Grid *givens, const Step *step);

/* The squares at which REVEAL_WHERE tells the player to look. */
SquareSet hint_area(const Grid *givens, const Step *step);

/* That the right values were struck out of these squares. It does not say which they are. */
const char *hint_wrongly_struck_sentence(Phrases phrases, const SquareSet *squares);
