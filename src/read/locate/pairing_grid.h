/* A located grid with what only the locator needs to know of it. */
#pragma once

#include "model/located_grid.h"
#include "read/locate/label.h"

typedef struct {
    LocatedGrid located; /* first, so that a PairingGrid is also a LocatedGrid */
    GridLabel label;
    bool is_doubtful;  /* to be dropped unless it belongs to a puzzle */
    bool is_derived;   /* mostly formulas */
    bool is_fixed;     /* named or labelled as a puzzle, so it belongs to no other grid */
    bool holds_puzzle; /* its style or label shows a puzzle in it, whatever else was typed there */
    bool has_dependants;
    int solutions; /* of its givens, as quick_count() says */
    Grid solution;
} PairingGrid;
