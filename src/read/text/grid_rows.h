/* A Sudoku that is drawn in text, such as .sdk or .ss: a row to a line, with any bars and rules around its boxes. */
#pragma once

#include "read/text/collector.h"
#include "read/text/text_row.h"

/* A row may have this many squares too many or too few, and still be taken for a row with a slip in it. */
enum { MOST_MISCOUNTED_SQUARES = 2 };

/* Gathers rows until they make a grid. Begins as zeros, with the first two fields. */
typedef struct {
    TextCollector *collector; /* borrowed */
    Shape boxes;              /* those that the user gave; size 0 if none */

    Grid grid;
    int count;             /* of its rows so far */
    long lines[MAX_SIZE];  /* the number of each one's line */
    int highest;           /* of their values */
    int rows_between_gaps; /* where empty lines part its rows or bands */
    char blank;            /* a dash or underscore that its rows use for blanks, or 0 */
    bool is_spoilt;        /* one of its rows was reported */
} GridRows;

/* Takes line number `number`, whose squares are `row`. False if it is no row. */
bool grid_rows_add(GridRows *rows, const char *line, long number, const TextRow *row);

void grid_rows_add_empty_line(GridRows *rows);

/* No more rows of this grid will come: collects it, or reports why not. */
void grid_rows_end(GridRows *rows);
