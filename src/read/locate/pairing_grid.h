/* A located grid with what only the locator needs to know of it. */
#pragma once

#include "model/located_grid.h"
#include "read/locate/label.h"
#include "read/locate/scored_placement.h"

typedef struct {
    LocatedGrid located;    /* first, so that a PairingGrid is also a LocatedGrid */
    ScoredPlacement scored; /* all zeros but its placement, unless a search chose it */
    GridLabel label;
    SquareSet formulas;
    bool has_empty_squares;
    bool is_doubtful;    /* to be dropped unless it belongs to a puzzle */
    bool is_derived;     /* mostly formulas */
    bool is_fixed;       /* belongs to no other grid: it is named or labelled as a puzzle, or was set aside */
    bool holds_puzzle;   /* its style or label shows a puzzle in it, whatever else was typed there */
    bool is_one_of_many; /* the table has more grids than a puzzle and its copy */
    bool is_bare;        /* its shape has marks, but it shows none */
    bool is_refused;     /* and reported, since its kind's drawing is faulty or was not asked for */
    bool is_pasted;      /* it was read as text, and its printed label with it */
    bool is_stored;      /* a board with its puzzle stored beside it, whose cells are out of the table meanwhile */
    bool is_kind_guessed, needs_kind_named;
    bool has_dependants, has_answer;
    int solutions; /* of its givens, as quick_count() says */
    Grid solution;
} PairingGrid;

static inline bool is_in_list(const PairingGrid *grid) {
    return grid->located.placement.layout != LAYOUT_GRID;
}

/* Whether nothing marks its givens, and it has digits enough for some to be entries. */
bool could_have_been_played(const PairingGrid *grid);

/* Whether it could still become an entry or answer to another grid. */
bool may_belong(const PairingGrid *grid);

/* Makes `grid` an entry or answer to `puzzle`. */
void pairing_join(PairingGrid *grid, PairingGrid *puzzle);
