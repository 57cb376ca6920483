/*
 * A grid as it is to be seen. This is the one place that decides where walls run, which squares are shaded and where
 * clues stand. The workbook, the PDF, the text and the page each turn it into their own marks, and know no kind.
 */
#pragma once

#include "engine/core/marks.h"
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

/* Clockwise from the top left. */
typedef enum { CORNER_TOP_LEFT, CORNER_TOP_RIGHT, CORNER_BOTTOM_RIGHT, CORNER_BOTTOM_LEFT, CORNERS } Corner;

enum { MAX_LABEL = 16 };

typedef struct {
    Spot spot;
    uint8_t value; /* 0 for a blank */
    bool is_given;
    bool is_solid;        /* shaded all over, in place of a symbol */
    uint8_t emphasis;     /* an Emphasis */
    uint8_t walls[SIDES]; /* each a Wall */
    uint32_t fill;        /* 0xRRGGBB; 0 for none */
    bool is_tinted;       /* lightly shaded behind its symbol, as on a diagonal */

    /* A dashed outline runs just inside these sides, and round these corners where the cage turns inwards. */
    bool is_dashed[SIDES], is_notched[CORNERS];
    char label[MAX_LABEL];          /* small, in its top left corner: a cage's clue, such as "24×"; or "" */
    uint8_t signs[NEIGHBOUR_SIDES]; /* each a Sign, on that edge */
    int group;                      /* its cage or region, or NO_GROUP */
} DrawnSquare;

typedef struct {
    Shape shape;
    int size;                                        /* rows, and columns, of its outline */
    int margin;                                      /* lines of clues above the grid and to its left */
    const Symbols *symbols;                          /* borrowed */
    int row_clues[MAX_SIDE], column_clues[MAX_SIDE]; /* NO_CLUE where none stands */
    DrawnSquare squares[MAX_SQUARES];
} Drawing;

/* Draws the puzzle `givens` with the values of `shown` in its squares. */
void drawing_init(Drawing *drawing, const Grid *givens, const Grid *shown, const Symbols *symbols);

/* Replaces any earlier emphasis of these squares. */
void drawing_emphasise(Drawing *drawing, const SquareSet *squares, Emphasis emphasis);

/* NULL in a gap of the outline, and outside it. */
static inline const DrawnSquare *drawing_square(const Drawing *drawing, int row, int column) {
    int square = shape_square_at(drawing->shape, row, column);
    return square == NO_SQUARE ? NULL : &drawing->squares[square];
}

/* As a cage's label has it; "" for a hidden one. */
const char *drawing_operation_sign(Operation operation);

/* The rest serve boards whose values come from formulas, and so have a shape but no grid. */

/* The lines of clues that a drawing of this shape has. */
int drawing_margin(Shape shape);

/* Whether each square has an outline of its own, with gaps for signs, in a medium that can draw it so. */
static inline bool drawing_stands_apart(Shape shape) {
    return shape_has(shape, RULE_SIGNS);
}

/* A square with its walls, and nothing in it. */
DrawnSquare drawing_blank_square(Shape shape, int square);

/* Where a clue stands, counted from the first square. Lines are numbered through the rows and then the columns. */
Address drawing_clue_offset(int size, int line);

/* Its cell, where the first square is in `corner` and each square has one cell. */
Address drawing_clue_cell(Address corner, int size, int line);
