#include "read/text/sudoku_line.h"

#include "engine/sudoku/sudoku.h"
#include "read/thresholds.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define OTHER_BLANKS "-*_?xX"

/* Where the parts of ":3x2" stand. */
enum { BOXES_COLON, BOXES_ROWS, BOXES_TIMES, BOXES_COLUMNS, BOXES_LENGTH };

enum {
    LONGEST_WITHOUT_LETTERS = 100, /* a longer line is too long for a 9x9 with slips, so letters may be values */
    SHORTEST_FULL_LINE = 34,       /* longer than a 128-bit identifier in hexadecimal */
};

/* Of the characters of a line that is almost a puzzle. */
static const Fraction WELL_SPELT = {19, 20};
static const Fraction FEWEST_BLANKS = {1, 5};

int sudoku_line_value(char character) {
    int value = value_from_char(character);
    return value < 0 && character && strchr(OTHER_BLANKS, character) ? 0 : value;
}

bool sudoku_line_shape(int size, Shape boxes, Shape *shape) {
    if (!kind_has_size(&sudoku_kind, size))
        return false;
    *shape = boxes.size == size ? boxes : sudoku_kind.shape(size);
    return true;
}

/* The length of a line without its boxes. */
static size_t squares_length(const char *text, size_t length) {
    if (length <= BOXES_LENGTH)
        return length;
    const char *boxes = text + length - BOXES_LENGTH;
    bool has_boxes = boxes[BOXES_COLON] == ':' && g_ascii_tolower(boxes[BOXES_TIMES]) == 'x';
    return has_boxes ? length - BOXES_LENGTH : length;
}

/* The size whose lines are nearest to this length. */
static int nearest_size(size_t length) {
    int best = sudoku_kind.sizes[0];
    for (const int *size = sudoku_kind.sizes; *size; size++)
        if (labs((long)length - (long)*size * *size) <= labs((long)length - (long)best * best))
            best = *size;
    return best;
}

/* The shape of a line whose squares take up `squares` of its `length`; false if they or its boxes suit none. */
static bool read_shape(const char *text, size_t squares, size_t length, Shape boxes, Shape *shape) {
    int size = nearest_size(squares);
    if (squares != (size_t)size * (size_t)size)
        return false;
    if (squares == length)
        return sudoku_line_shape(size, boxes, shape);
    const char *own_boxes = text + squares;
    return sudoku_shape_with_boxes(own_boxes[BOXES_ROWS] - '0', own_boxes[BOXES_COLUMNS] - '0', shape) &&
           shape->size == size;
}

static bool read_squares(const char *text, Shape shape, Grid *grid) {
    *grid = grid_blank(shape);
    for (int square = 0; square < shape_squares(shape); square++) {
        int value = sudoku_line_value(text[square]);
        if (value < 0 || value > shape.size)
            return false;
        grid->squares[square] = (uint8_t)value;
    }
    return true;
}

/* A 16x16 line with dots for blanks and no G spells its values 0 to F. */
static void read_zero_as_symbol(const char *text, Grid *grid) {
    if (!memchr(text, '.', MAX_SQUARES) || memchr(grid->squares, MAX_SIZE, MAX_SQUARES))
        return;
    for (int square = 0; square < MAX_SQUARES; square++)
        if (text[square] == '0')
            grid->squares[square] = MAX_SIZE;
}

/* Rules of dashes, long numbers and identifiers in hexadecimal use the same characters, but not as puzzles do. */
static bool is_almost(const char *text, size_t length) {
    int64_t digits = 0;
    int64_t blanks = 0;
    int64_t letters = 0;
    for (size_t i = 0; i < length; i++) {
        int value = sudoku_line_value(text[i]);
        blanks += value == 0;
        digits += value > 0 && value <= HIGHEST_DIGIT;
        letters += value > HIGHEST_DIGIT;
    }
    if (length < SHORTEST_PUZZLE_LINE || digits < FEWEST_GIVENS)
        return false;
    int64_t squares = digits + blanks + (length > LONGEST_WITHOUT_LETTERS ? letters : 0);
    /* One slip is forgiven in any line. */
    if (!is_at_least(squares + 1, WELL_SPELT, (int64_t)length))
        return false;
    return length >= SHORTEST_FULL_LINE || is_at_least(blanks, FEWEST_BLANKS, (int64_t)length);
}

/*
 * The usual 9x9 line, of digits and dots alone, read without a branch. False for anything else. The last square is
 * read apart, so that the loop covers whole vectors.
 */
static bool read_plain_line(const char *restrict text, Grid *restrict grid) {
    enum { LAST = USUAL_SQUARES - 1 };
    *grid = grid_blank(sudoku_kind.shape(USUAL_SIZE));
    uint8_t highest = 0;
    for (int square = 0; square < LAST; square++) {
        uint8_t value = text[square] == '.' ? 0 : (uint8_t)(text[square] - '0');
        grid->squares[square] = value;
        highest = MAX(highest, value);
    }
    grid->squares[LAST] = (uint8_t)sudoku_line_value(text[LAST]);
    return MAX(highest, grid->squares[LAST]) <= USUAL_SIZE;
}

LineType sudoku_line_read(const char *text, size_t length, Shape boxes, Grid *grid) {
    if (length == USUAL_SQUARES && read_plain_line(text, grid))
        return LINE_PUZZLE;
    size_t squares = squares_length(text, length);
    Shape shape;
    if (!read_shape(text, squares, length, boxes, &shape) || !read_squares(text, shape, grid))
        return is_almost(text, squares) ? LINE_ALMOST : LINE_OTHER;
    if (shape.size == MAX_SIZE)
        read_zero_as_symbol(text, grid);
    /* Dots or zeros alone are an empty grid, but dashes alone are a rule. */
    bool is_rule = !grid_filled(grid) && text[0] != '.' && text[0] != '0';
    return is_rule ? LINE_OTHER : LINE_PUZZLE;
}

char *sudoku_line_fault(const char *text, size_t length) {
    size_t squares = squares_length(text, length);
    long characters = g_utf8_strlen(text, (gssize)squares);
    int size = nearest_size((size_t)characters);
    if (characters != (long)size * size)
        return g_strdup_printf("has %ld squares, but a %dx%d puzzle has %d", characters, size, size, size * size);
    for (size_t i = 0; i < squares; i++) {
        int value = sudoku_line_value(text[i]);
        if (value >= 0 && value <= size)
            continue;
        int bytes = (int)(g_utf8_next_char(text + i) - (text + i));
        return g_strdup_printf("has \"%.*s\" at place %zu, which is no square of a %dx%d puzzle", bytes, text + i,
                               i + 1, size, size);
    }
    return g_strdup_printf("ends in \"%.*s\", which are not boxes of a %dx%d puzzle", BOXES_LENGTH, text + squares,
                           size, size);
}
