/* A puzzle as plain data: its shape, its squares row by row, and sets of squares. Nothing here owns memory. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_SIZE = 16,
    MAX_SQUARES = MAX_SIZE * MAX_SIZE,
    MAX_CLUED_SIZE = 10, /* of a grid that has clues outside it */
    NO_CLUE = -1,
};

typedef enum { KIND_SUDOKU, KIND_DOPPELBLOCK, KIND_COUNT } KindId;

typedef struct {
    uint8_t kind; /* a KindId */
    uint8_t size;
    uint8_t box_rows, box_columns; /* the whole size where there are no boxes */
    uint8_t blocks;                /* in each line, beside its digits */
} Shape;

/* Has no padding, so two grids that were begun with grid_blank() compare and hash as bytes. */
typedef struct {
    Shape shape;
    uint8_t squares[MAX_SQUARES];      /* 0 is a blank */
    uint8_t clues[2 * MAX_CLUED_SIZE]; /* beside the rows, then the columns; see grid_clue() */
} Grid;

enum { SQUARE_SET_WORDS = MAX_SQUARES / 64 };

/* Square s is bit s % 64 of word s / 64. */
typedef struct {
    uint64_t words[SQUARE_SET_WORDS];
} SquareSet;

static inline int shape_squares(Shape shape) {
    return shape.size * shape.size;
}

/* How many different values a square can hold. Where there are blocks, the last is a block. */
static inline int shape_values(Shape shape) {
    return shape.blocks ? shape.size - shape.blocks + 1 : shape.size;
}

/* A block's value; one that no square holds where there are none. */
static inline int shape_block(Shape shape) {
    return shape.blocks ? shape_values(shape) : -1;
}

/* How often a value stands in each line. */
static inline int shape_copies(Shape shape, int value) {
    return value == shape_block(shape) ? shape.blocks : 1;
}

static inline bool shape_has_boxes(Shape shape) {
    return shape.box_rows < shape.size;
}

/* The box that holds a square. Boxes are numbered in reading order, and a band has `box_rows` of them. */
static inline int shape_box_of(Shape shape, int square) {
    int band = square / shape.size / shape.box_rows;
    int stack = square % shape.size / shape.box_columns;
    return band * shape.box_rows + stack;
}

/* A line's clue, or NO_CLUE. */
static inline int grid_clue(const Grid *grid, int line) {
    return grid->clues[line] - 1;
}

static inline void grid_set_clue(Grid *grid, int line, int clue) {
    grid->clues[line] = (uint8_t)(clue + 1);
}

int grid_clue_count(const Grid *grid);

bool shape_equal(Shape a, Shape b);

Grid grid_blank(Shape shape);

/* How many squares are not blank. */
int grid_filled(const Grid *grid);

bool grid_is_full(const Grid *grid);
bool grid_equal(const Grid *a, const Grid *b);
uint64_t grid_hash(const Grid *grid);

/* The one-character form of a value: `.` for a blank, 1..9, then A..G. */
static inline char value_to_char(int value) {
    int offset = value <= 9 ? '0' : 'A' - 10;
    return (char)(value + (value ? offset : '.'));
}

/* Reads that form, in either case and with `0` as a blank too. Gives -1 for any other character. */
int value_from_char(char character);

static inline void set_add(SquareSet *set, int square) {
    set->words[square / 64] |= (uint64_t)1 << (square & 63);
}

static inline void set_remove(SquareSet *set, int square) {
    set->words[square / 64] &= ~((uint64_t)1 << (square & 63));
}

static inline bool set_has(const SquareSet *set, int square) {
    return (set->words[square / 64] >> (square & 63)) & 1;
}

int set_count(const SquareSet *set);

/* The first member at or after `square`, or -1. */
int set_next(const SquareSet *set, int square);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared
#define FOR_EACH_SQUARE(square, set) \
    for (int square = set_next(set, 0); (square) >= 0; (square) = set_next(set, (square) + 1))
// NOLINTEND(bugprone-macro-parentheses)
