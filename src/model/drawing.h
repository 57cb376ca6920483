/*
 * A grid as it is to be seen. This is the one place that decides where walls run, which squares are shaded and where
 * clues stand. The workbook, the PDF and the text drawing each turn it into their own marks, and know no kind.
 */
#pragma once

#include "model/symbols.h"
#include "table/address.h"
#include "table/table.h"

typedef enum { WALL_THIN, WALL_HEAVY } Wall;

/* Why a square stands out. Each medium chooses how. */
typedef enum {
    EMPHASIS_NONE,
    EMPHASIS_FAULT,
    EMPHASIS_ALTERED,
    EMPHASIS_UNREADABLE,
    EMPHASIS_FOCUS,
} Emphasis;

typedef struct {
    uint8_t value; /* 0 for a blank */
    bool is_given;
    bool is_solid;        /* shaded all over, in place of a symbol */
    uint8_t emphasis;     /* an Emphasis */
    uint8_t walls[SIDES]; /* each a Wall */
    uint32_t fill;        /* 0xRRGGBB; 0 for none */
} DrawnSquare;

typedef struct {
    int size;
    int margin;                                      /* lines of clues above the grid and to its left */
    const Symbols *symbols;                          /* borrowed */
    int row_clues[MAX_SIZE], column_clues[MAX_SIZE]; /* NO_CLUE where none stands */
    DrawnSquare squares[MAX_SQUARES];
} Drawing;

/* Draws the puzzle `givens` with the values of `shown` in its squares. */
void drawing_init(Drawing *drawing, const Grid *givens, const Grid *shown, const Symbols *symbols);

/* Replaces any earlier emphasis of these squares. */
void drawing_emphasise(Drawing *drawing, const SquareSet *squares, Emphasis emphasis);

static inline const DrawnSquare *drawing_square(const Drawing *drawing, int row, int column) {
    return &drawing->squares[row * drawing->size + column];
}

/* The rest serve boards whose values come from formulas, and so have a shape but no grid. */

/* The lines of clues that a drawing of this shape has. */
int drawing_margin(Shape shape);

/* A square with its walls, and nothing in it. */
DrawnSquare drawing_blank_square(Shape shape, int square);

/* Where a clue stands, counted from the first square. Lines are numbered through the rows and then the columns. */
Address drawing_clue_offset(int size, int line);

/* Its cell, where the first square is in `corner` and each square has one cell. */
Address drawing_clue_cell(Address corner, int size, int line);
