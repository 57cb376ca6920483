/* What a window's squares hold, read as a Sudoku's. */
#pragma once

#include "model/symbols.h"
#include "read/locate/window.h"

typedef struct {
    Grid grid;
    const Symbols *symbols;
    SquareSet unreadable, uncalculated; /* as in a LocatedGrid */
    SquareSet formula_squares;

    /* Counts of squares. */
    int empty;
    int notes, ordered_notes;
    int foreign; /* that hold something which no square could */
    int formulas;
} SquareContents;

void square_contents_read(const Window *window, SquareContents *contents);

bool contents_are_mostly_formulas(const SquareContents *contents);

/* Whether they are a solver's or a player's list of candidates rather than a position. */
bool contents_are_candidates(const SquareContents *contents);
