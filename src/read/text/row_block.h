/* Rows of one width that follow each other, and what they prove to be: a grid, grids side by side, or a fault. */
#pragma once

#include "read/text/collector.h"
#include "read/text/text_row.h"

enum { WIDEST_ROW = 72 /* eight 9x9 grids side by side */ };

/* Begins as zeros. Rows past MAX_SIZE are counted, but not kept. */
typedef struct {
    int width, height;
    Shape boxes; /* those that its bars show, or the user's */
    long lines[MAX_SIZE];
    int highest;
    int numbers, blanks, zeros;
    int foreign;        /* squares that hold no usual value for its width */
    bool is_pencilled;  /* some row has pencil marks */
    bool is_meant;      /* some row is almost a whole puzzle, so even one alone is reported */
    bool is_in_literal; /* where one row alone is likely to be some other list */
    SquareSet entered;
    Glyph glyphs[MAX_SIZE * WIDEST_ROW];
} RowBlock;

/* The squares of a row that hold no usual value for its length. */
int row_foreign_squares(const TextRow *row);

/* `number` is that of its line. */
void row_block_append(RowBlock *block, const TextRow *row, long number);

/* Takes the first row out of a block of a Sudoku's width. */
void row_block_drop_first(RowBlock *block);

/* Whether each line is a 4x4 puzzle, though they are as wide as the rows of a 16x16. */
bool row_block_has_small_puzzles(const RowBlock *block);

/* Whether no further row can belong to it. */
bool row_block_is_whole(const RowBlock *block);

/* Whether its first row counts up, as the header of the columns does. */
bool row_block_counts_up(const RowBlock *block);

/* Reads a block as one grid; false if it is not square, or no spelling fits. */
bool row_block_read(const RowBlock *block, const Overrides *overrides, SpeltGrid *spelt);

/* Collects its grids, or reports why not. */
void row_block_collect(const RowBlock *block, TextCollector *collector);
