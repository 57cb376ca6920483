/* Evidence from content: how well a grid's digits keep the rules of Sudoku, and whether they look like something else.
 */
#pragma once

#include "engine/core/grid.h"

typedef struct {
    int count, different;
    int rows_used, columns_used;
    int clashes;            /* pairs of equal digits that share a row, column or box */
    double chance_clashes;  /* as many as random digits would have */
    double likelihood;      /* of Sudoku against random digits, as a natural logarithm */
    bool reaches_edges;     /* all four */
    bool is_symmetric;      /* under a half turn, and not full */
    bool is_keypad;         /* each digit is in its own place in its box, as pencil marks spread over cells are */
    bool is_sorted;         /* several rows are used, and each is a rising list from the left */
    bool starts_with_count; /* its first row or column counts up, as a header does */
} DigitEvidence;

DigitEvidence digit_evidence_of(const Grid *grid);

/* Whether digits are as varied as a puzzle's, and in none of the patterns of a solver's tables. */
bool digits_are_mixed(const DigitEvidence *digits, int size, bool is_drawn);

/* Whether digits are mixed and clash little enough to be a puzzle with slips. A drawn grid is given more credit. */
bool digits_are_plausible(const DigitEvidence *digits, int size, bool is_drawn);
