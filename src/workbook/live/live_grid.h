/*
 * A grid on a sheet that is to judge itself with few helper cells or none: in a book, or in a user's own workbook. It
 * borrows its symbols and givens. The parts of formulas that are made from it belong to the pool.
 *
 * No formula may name a single square, not even a rule its own: cutting a digit and pasting it elsewhere drags such a
 * reference along for good, and Excel turns one to the paste's target into #REF!. A range of the whole grid stays put.
 */
#pragma once

#include "model/placement.h"
#include "workbook/formula.h"

/* Each spelling nests a formula one level deeper, and lengthens it wherever it reads a cell. */
enum { MAX_SPELLINGS = 12 };

typedef struct {
    Placement placement;
    const Symbols *symbols;
    const Grid *givens;
    bool implies_givens; /* the grid leaves givens blank, and they count all the same */
    int repeats, pitch;  /* rules also cover so many more grids below, each so many rows further down */
    bool has_helpers;    /* as helper_row.h says */
    Address helpers;
    int spelling_count;
    gunichar spellings[MAX_SPELLINGS]; /* other spaces and digits that its cells use, such as full-width ones */
} LiveGrid;

/* Notes the characters of a cell's text that formulas must translate. */
void live_note_spelling(LiveGrid *live, const char *text);

/* The cells that the grid's rules cover. */
Range live_range(const LiveGrid *live);

/* What a cell or range holds, as trimmed text. */
const char *live_text(const LiveGrid *live, StringPool *pool, const char *reference);

/* The same as values, with 0 for anything that is none. */
const char *live_value(const LiveGrid *live, StringPool *pool, const char *reference);

/* An array constant the size of the grid's range, with the givens where their cells are and 0 elsewhere. */
const char *live_givens(const LiveGrid *live, StringPool *pool);

/* A reference to the cell of a square of the first grid. */
const char *live_square(const LiveGrid *live, StringPool *pool, int square, Anchoring anchoring);

/* A reference to a block of cells. Its corner is so far below, and to the right of, that of the first grid. */
const char *live_cells_at(const LiveGrid *live, StringPool *pool, const char *down, const char *across, int rows,
                          int columns);

/* A reference to the cell that a rule is colouring. */
const char *live_own_cell(const LiveGrid *live, StringPool *pool);

/* A reference to the grid's row (ACROSS) or column (DOWN) of cells that holds the rule's own cell. */
const char *live_own_line(const LiveGrid *live, StringPool *pool, Axis along);

/* How far the rule's own cell is below, or to the right of, the grid's corner. */
const char *live_distance(const LiveGrid *live, StringPool *pool, Axis axis);

/* How far it is below the corner of its own grid, of those that repeat. */
const char *live_row_in_grid(const LiveGrid *live, StringPool *pool);
