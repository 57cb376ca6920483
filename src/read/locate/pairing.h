/* Decides which grids are puzzles, and which are entries or answers to them: by label, and otherwise by content. */
#pragma once

#include "model/located_grid.h"
#include "read/locate/label.h"

/* A found grid with what only the locator needs to know of it. */
typedef struct {
    LocatedGrid found; /* first, so that a PairingGrid is also a LocatedGrid */
    LabelType label;
    long number;       /* in the label */
    bool is_doubtful;  /* to be dropped unless it belongs to a puzzle */
    bool is_derived;   /* mostly formulas */
    bool is_fixed;     /* named or labelled as a puzzle, so it belongs to no other grid */
    bool holds_puzzle; /* its style or label shows a puzzle in it, whatever else was typed there */
    bool has_dependants;
    int solutions; /* of its givens, as quick_count() says */
    Grid solution;
} PairingGrid;

/* Reads a label such as "Puzzle 12" or "Answer 12" above a grid. */
void pairing_read_label(PairingGrid *grid);

/* Takes grids in reading order. Sets each one's `role`, `of`, `givens` and `has_entry`, and drops doubtful ones. */
void pairing_run(GPtrArray *grids, bool trust_labels);

/* Makes `grid` an entry or answer to `puzzle`. */
void pairing_join(PairingGrid *grid, PairingGrid *puzzle);
