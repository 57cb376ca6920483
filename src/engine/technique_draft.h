/*
 * One attempt at a puzzle for a technique. From a position in which its rivals are stuck and it is not, givens are
 * added for as long as that stays so: until the puzzle can be finished, and until little comes before the technique.
 */
#pragma once

#include "engine/core/syllabus.h"
#include "engine/latin/symmetry.h"

typedef struct {
    const Kind *kind;
    int technique;
    TechniqueFacts facts;
    TechniqueSet rivals;    /* must get stuck */
    TechniqueSet finishing; /* must finish the puzzle; the technique is one of them */
    int early_squares;      /* that its rivals may fill */
    int early_steps;        /* that a walk may take before it */
    int fewest_givens;
} Aim;

typedef struct {
    const Aim *aim;
    Deducer *deducer;
    Random *random;
    const Orbits *orbits;
    const Grid *solution;
    Grid givens;
    Deduced stuck; /* as far as the rivals come */
} Draft;

/* Hides from one to `most` orbits. draft_begin() must follow. */
void draft_hide_some(Draft *draft, int most);

/* Completes the orbits of the givens. Whether the rivals then get stuck where the technique does not. */
bool draft_begin(Draft *draft);

/* If not, this adds givens at random until they do. False if the grid fills first. */
bool draft_seek_need(Draft *draft);

/*
 * The rest keep that need. This adds givens until the puzzle can be finished. Where none will do, it hides some and
 * tries again, so many times.
 */
bool draft_complete(Draft *draft, int retries);

/* Shows the squares that the rivals fill, as far as the orbits allow. */
void draft_bring_forward(Draft *draft);

/* Hides a few orbits and completes it anew, again and again, until the rivals fill few enough squares. */
void draft_rework(Draft *draft, int tries);

/* Shows more, until a walk takes few enough steps before the technique. */
void draft_clear_the_way(Draft *draft);

/* Hides each orbit that the puzzle can do without, unless that puts the technique off. */
void draft_thin(Draft *draft);

/* How many squares the rivals fill. */
int draft_delay(const Draft *draft);

/* How many steps a walk takes before the technique; more than `most` if it takes more, or never uses it. */
int draft_steps_before(const Draft *draft, int most);

/* Checks from the beginning that the rivals get stuck, and that the puzzle has one solution and can be finished. */
bool draft_is_sound(Draft *draft);
