/* Evidence from content: what a window's squares hold, and how well their digits keep the rules. */
#pragma once

#include "model/symbols.h"
#include "read/locate/window.h"

typedef struct {
    Grid grid;
    const Symbols *symbols;
    SquareSet unreadable, uncalculated;
    int empty, notes, ordered_notes, junk, formulas; /* counts of squares */
} Squares;

typedef struct {
    int digits, different;
    int rows_used, columns_used;
    int clashes;            /* pairs of equal digits that share a row, column or box */
    double chance_clashes;  /* as many as random digits would have */
    double likelihood;      /* of Sudoku against random digits, as a natural logarithm */
    bool is_symmetric;      /* under a half turn, and not full */
    bool is_keypad;         /* each digit is in its own place in its box, as pencil marks spread over cells are */
    bool is_sorted;         /* most rows are used, and each is a rising list from the left */
    bool starts_with_count; /* its first row or column counts up, as a header does */
} Digits;

void squares_read(const Window *window, Squares *squares);

Digits digits_weigh(const Grid *grid);

/* Whether digits are varied and clash little enough to be a puzzle with slips. A drawn grid is given more credit. */
bool digits_are_plausible(const Digits *digits, int size, bool is_drawn);
