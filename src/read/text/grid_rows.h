/* A Sudoku that is drawn in text, such as .sdk or .ss: a row to a line, with any bars and rules around its boxes. */
#pragma once

#include "read/text/row_block.h"

/* A row may have this many squares too many or too few, and still be taken for a row with a slip in it. */
enum { MOST_MISCOUNTED_SQUARES = 2 };

enum { NO_LABEL = -1 };

/* Gathers rows until they make a grid. Begins as zeros, with the first field. */
typedef struct {
    TextCollector *collector; /* borrowed */
    bool is_in_literal;       /* the line in hand is part of one */
    bool follows_rule;        /* the last line was one */

    RowBlock block;
    int rows_between_gaps; /* where empty lines part its rows or bands */
    char blank;            /* a dash or underscore that its rows use for blanks, or 0 */
    size_t line_length;    /* of the last of them */
    bool has_gaps;         /* its blanks are written as nothing */
    bool has_header;       /* its first row stands over the rule of a Markdown table */
    bool is_labelled;      /* each row begins with its number or letter */
    bool is_spoilt;        /* one of its rows was reported */
} GridRows;

/* A line with its squares. */
typedef struct {
    const char *text;
    long number;
    int label; /* the number that stood before its squares, or NO_LABEL */
    TextRow row;
} RowLine;

/* Takes a rule, or a row of a Sudoku, or one that goes on the block in hand. False for any other line. */
bool grid_rows_add(GridRows *rows, const RowLine *line);

/*
 * Takes a row of another length, which may begin grids side by side or a grid of another size. False if it cannot.
 * `is_meant` has it reported even if it stays alone.
 */
bool grid_rows_add_other_length(GridRows *rows, const RowLine *line, bool is_meant);

void grid_rows_add_empty_line(GridRows *rows);

/* The rule of a Markdown table. The line over it may be the first row, unless the rows have labels. */
void grid_rows_add_header_rule(GridRows *rows, bool rows_have_labels);

/* No more rows of this grid will come: collects it, or reports why not. */
void grid_rows_end(GridRows *rows);
