#include "read/text/line.h"

#include "engine/sudoku/sudoku.h"
#include "read/text/doppelblock_line.h"

#include <glib.h>
#include <string.h>

enum { BOXES_LENGTH = sizeof ":3x2" - 1 };

int line_value(char character) {
    int value = value_from_char(character);
    return value < 0 && character && strchr("-*_?xX", character) ? 0 : value;
}

bool line_shape(int size, Shape boxes, Shape *shape) {
    if (!kind_has_size(&sudoku_kind, size))
        return false;
    *shape = boxes.size == size ? boxes : sudoku_kind.shape(size);
    return true;
}

static bool has_boxes(const char *text, size_t length) {
    return length > BOXES_LENGTH && text[length - BOXES_LENGTH] == ':' && g_ascii_tolower(text[length - 2]) == 'x';
}

/* The size whose lines are nearest to this length. */
static int nearest_size(size_t length) {
    int best = sudoku_kind.sizes[0];
    for (const int *size = sudoku_kind.sizes; *size; size++)
        if (labs((long)length - (long)*size * *size) <= labs((long)length - (long)best * best))
            best = *size;
    return best;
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
    size_t digits = 0;
    size_t blanks = 0;
    size_t letters = 0;
    for (size_t i = 0; i < length; i++) {
        int value = line_value(text[i]);
        blanks += value == 0;
        digits += value > 0 && value <= 9;
        letters += value > 9;
    }
    bool is_spelt_right = (digits + blanks + (length > 100 ? letters : 0)) * 20 >= length * 19 - 20;
    return length >= 15 && digits >= 4 && is_spelt_right && (blanks * 5 >= length || length >= 34);
}

/* The usual 9x9 line, of digits and dots alone, read without a branch. False for anything else. */
static bool read_plain_line(const char *restrict text, Grid *restrict grid) {
    *grid = grid_blank(sudoku_kind.shape(9));
    uint8_t highest = 0;
    for (int square = 0; square < 80; square++) {
        uint8_t value = text[square] == '.' ? 0 : (uint8_t)(text[square] - '0');
        grid->squares[square] = value;
        highest = MAX(highest, value);
    }
    grid->squares[80] = (uint8_t)line_value(text[80]);
    return MAX(highest, grid->squares[80]) <= 9;
}

LineType line_read(const char *text, size_t length, Shape boxes, Grid *grid) {
    if (length == 81 && read_plain_line(text, grid))
        return LINE_PUZZLE;
    if (length && (*text | 0x20) == 'd' && doppelblock_line_in(text) == text)
        return doppelblock_line_read(text, length, grid) ? LINE_ALMOST : LINE_PUZZLE;
    bool names_boxes = has_boxes(text, length);
    if (names_boxes && !sudoku_shape_with_boxes(text[length - 3] - '0', text[length - 1] - '0', &boxes))
        boxes.size = 0;
    length -= names_boxes ? BOXES_LENGTH : 0;
    int size = length == 81 ? 9 : nearest_size(length);
    Shape shape = {0};
    bool is_sound = length == (size_t)size * (size_t)size && line_shape(size, boxes, &shape) &&
                    (!names_boxes || boxes.size == size);
    *grid = grid_blank(shape);
    for (size_t square = 0; is_sound && square < length; square++) {
        int value = line_value(text[square]);
        grid->squares[square] = (uint8_t)value;
        is_sound = value >= 0 && value <= size;
    }
    if (!is_sound)
        return is_almost(text, length) ? LINE_ALMOST : LINE_OTHER;
    if (size == MAX_SIZE)
        read_zero_as_symbol(text, grid);
    return grid_filled(grid) || text[0] == '.' || text[0] == '0' ? LINE_PUZZLE : LINE_OTHER;
}

char *line_fault(const char *text, size_t length) {
    if (doppelblock_line_in(text) == text)
        return g_strdup(doppelblock_line_read(text, length, &(Grid){0}));
    size_t squares = length - (has_boxes(text, length) ? BOXES_LENGTH : 0);
    long characters = g_utf8_strlen(text, (gssize)squares);
    int size = nearest_size((size_t)characters);
    if (characters != (long)size * size)
        return g_strdup_printf("has %ld squares, but a %dx%d puzzle has %d", characters, size, size, size * size);
    for (size_t i = 0; i < squares; i++)
        if (line_value(text[i]) < 0 || line_value(text[i]) > size)
            return g_strdup_printf("has \"%.*s\" at place %zu, which is no square of a %dx%d puzzle",
                                   (int)(g_utf8_next_char(text + i) - (text + i)), text + i, i + 1, size, size);
    return g_strdup_printf("ends in \"%.*s\", which are not boxes of a %dx%d puzzle", BOXES_LENGTH, text + squares,
                           size, size);
}

const Symbols *line_symbols(Shape shape) {
    return shape.blocks ? symbols_usual(shape) : &symbols_alphanumeric;
}
