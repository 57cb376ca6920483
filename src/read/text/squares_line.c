#include "read/text/squares_line.h"

#include "model/shapes.h"
#include "read/message_parts.h"
#include "read/thresholds.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Where the parts of ":3x2" stand. */
enum { BOXES_COLON, BOXES_ROWS, BOXES_TIMES, BOXES_COLUMNS, BOXES_LENGTH };

enum {
    LONGEST_WITHOUT_LETTERS = 100, /* a longer line is too long for a 9x9 with slips, so letters may be values */
    SHORTEST_FULL_LINE = 34,       /* longer than a 128-bit identifier in hexadecimal */
    FEWEST_LETTERS = 17,           /* with fewer and no digit, it is a heading between dashes */
};

/* Of the characters of a line that is almost a puzzle. */
static const Fraction WELL_SPELT = {19, 20};
static const Fraction FEWEST_BLANKS = {1, 5};
static const Fraction FEWEST_BLANKS_AMONG_LETTERS = {1, 3};

bool squares_line_shape(int size, Shape boxes, Shape *shape) {
    if (!kind_has_size(plain_kind(), size))
        return false;
    *shape = boxes.size == size ? boxes : plain_kind()->shape(size);
    return true;
}

int side_for_squares(long squares) {
    long side = lround(sqrt((double)squares));
    return side * side == squares ? (int)side : 0;
}

size_t squares_line_boxes_at(const char *text) {
    bool has_boxes = text[BOXES_COLON] == ':' && g_ascii_isdigit(text[BOXES_ROWS]) &&
                     g_ascii_tolower(text[BOXES_TIMES]) == 'x' && g_ascii_isdigit(text[BOXES_COLUMNS]);
    return has_boxes ? BOXES_LENGTH : 0;
}

/* The length of a line without its boxes. */
static size_t squares_length(const char *text, size_t length) {
    return length > BOXES_LENGTH ? length - squares_line_boxes_at(text + length - BOXES_LENGTH) : length;
}

/* The size whose lines are nearest to this length. */
static int nearest_size(size_t length) {
    int best = plain_kind()->sizes[0];
    for (const int *size = plain_kind()->sizes; *size; size++)
        if (labs((long)length - (long)*size * *size) <= labs((long)length - (long)best * best))
            best = *size;
    return best;
}

/* The shape of a line whose squares take up `squares` of its `length`; false if they or its boxes suit none. */
static bool read_shape(const char *text, size_t squares, size_t length, Shape boxes, Shape *shape) {
    int size = side_for_squares(g_utf8_strlen(text, (gssize)squares));
    if (squares == length)
        return squares_line_shape(size, boxes, shape);
    const char *own_boxes = text + squares;
    return plain_shape_with_boxes(own_boxes[BOXES_ROWS] - '0', own_boxes[BOXES_COLUMNS] - '0', shape) &&
           shape->size == size;
}

static Glyph glyph_at(const char *text) {
    return glyph_of_character(g_utf8_get_char(text));
}

static bool read_squares(const char *text, Shape shape, const Symbols *symbols, SpeltGrid *spelt) {
    Glyph glyphs[MAX_PLAIN_SQUARES];
    for (int square = 0; square < shape_squares(shape); square++, text = g_utf8_next_char(text))
        glyphs[square] = glyph_at(text);
    return spelling_read(glyphs, shape, symbols, spelt);
}

/* Rules of dashes, long numbers and identifiers in hexadecimal use the same characters, but not as puzzles do. */
static bool is_almost(const char *text, size_t bytes) {
    int64_t length = 0;
    int64_t digits = 0;
    int64_t blanks = 0;
    int64_t letters = 0;
    int64_t high_values = 0;
    for (const char *at = text; at < text + bytes; at = g_utf8_next_char(at), length++) {
        Glyph glyph = glyph_at(at);
        blanks += glyph_value(glyph) == 0;
        digits += glyph_is_number(glyph);
        letters += g_unichar_isalpha(glyph);
        high_values += glyph_value(glyph) > HIGHEST_DIGIT;
    }
    bool is_lettered = length >= SHORTEST_FULL_LINE && is_at_least(blanks, FEWEST_BLANKS_AMONG_LETTERS, length) &&
                       (!digits || length > LONGEST_WITHOUT_LETTERS);
    int64_t values = digits + (length > LONGEST_WITHOUT_LETTERS ? high_values : 0);
    if (is_lettered)
        values = digits + letters;
    if (length < SHORTEST_PUZZLE_LINE || values < (digits ? FEWEST_GIVENS : FEWEST_LETTERS))
        return false;
    /* One slip is forgiven in any line. */
    if (!is_at_least(values + blanks + 1, WELL_SPELT, length))
        return false;
    return length >= SHORTEST_FULL_LINE || is_at_least(blanks, FEWEST_BLANKS, length);
}

/*
 * The usual 9x9 line, of digits and dots alone and with a 9 among them, read without a branch. False for anything
 * else. The last square is read apart, so that the loop covers whole vectors.
 */
static bool read_plain_line(const char *restrict text, SpeltGrid *restrict spelt) {
    enum { LAST = USUAL_SQUARES - 1 };
    uint8_t squares[USUAL_SQUARES];
    uint8_t highest = 0;
    for (int square = 0; square < LAST; square++) {
        uint8_t value = (uint8_t)((text[square] - '0') & -(text[square] != '.'));
        squares[square] = value;
        highest = MAX(highest, value);
    }
    squares[LAST] = (uint8_t)value_from_char(text[LAST]);
    highest = MAX(highest, squares[LAST]);
    memset(spelt, 0, sizeof *spelt);
    spelt->grid.shape = plain_kind()->shape(USUAL_SIZE);
    memcpy(spelt->grid.squares, squares, sizeof squares);
    return highest == USUAL_SIZE || (highest < USUAL_SIZE && !memchr(text, '0', USUAL_SQUARES));
}

LineType squares_line_read(const char *text, size_t length, const Overrides *overrides, SpeltGrid *spelt) {
    if (length == USUAL_SQUARES && !overrides->symbols && read_plain_line(text, spelt))
        return LINE_PUZZLE;
    size_t squares = squares_length(text, length);
    Shape shape;
    if (!read_shape(text, squares, length, overrides->boxes, &shape) ||
        !read_squares(text, shape, overrides->symbols, spelt))
        return is_almost(text, squares) ? LINE_ALMOST : LINE_OTHER;
    /* Dots or zeros alone are an empty grid, but with any other blank among them they are a rule or a frame. */
    bool is_rule = !grid_filled(&spelt->grid) && strspn(text, ".0") < squares;
    return is_rule ? LINE_OTHER : LINE_PUZZLE;
}

static char *fault_of_length(const char *place, long squares) {
    const Kind *overlapping = kind_with_rule(RULE_OVERLAPS);
    if (squares == OVERLAPPING_SQUARES)
        return g_strdup_printf(
            /* TRANSLATORS: a cell or "line 7"; 369; a kind of puzzle; the option's value for that kind. */
            MSG("%s has the %ld squares of a %s, which takes ‹kind› %s and digits or dots, so it was not read."), place,
            squares, MSG(overlapping->title), overlapping->name);
    int side = side_for_squares(squares);
    if (side)
        return g_strdup_printf(
            /* TRANSLATORS: a cell or "line 7", and a size such as 5x5. */
            MSG("%s is a %s puzzle, a size that is not supported (only 4, 6, 8, 9, 12 and 16 are), so it was not "
                "read."),
            place, square_dimensions(side).text);
    int size = nearest_size((size_t)squares);
    /* TRANSLATORS: a cell or "line 7"; a count; a size such as 9x9; the right count. */
    return g_strdup_printf(MSG_PLURAL("%s has %ld square, but a %s puzzle has %d, so it was not read.",
                                      "%s has %ld squares, but a %s puzzle has %d, so it was not read.", squares),
                           place, squares, square_dimensions(size).text, size * size);
}

char *squares_line_fault(const char *place, const char *text, size_t length) {
    size_t bytes = squares_length(text, length);
    long squares = g_utf8_strlen(text, (gssize)bytes);
    int size = side_for_squares(squares);
    if (!kind_has_size(plain_kind(), size))
        return fault_of_length(place, squares);
    const char *at = text;
    for (long position = 1; position <= squares; position++, at = g_utf8_next_char(at)) {
        int value = glyph_value(glyph_at(at));
        if (value >= 0 && value <= size)
            continue;
        g_autofree char *character = g_utf8_substring(at, 0, 1);
        /* TRANSLATORS: a cell or "line 7"; a character; its position in the line; a size such as 9x9. */
        return g_strdup_printf(
            MSG("%s has \"%s\" at place %ld, which is no square of a %s puzzle, so it was not read."), place, character,
            position, square_dimensions(size).text);
    }
    g_autofree char *boxes = g_strndup(at, length - bytes);
    /* TRANSLATORS: a cell or "line 7"; a shape of box such as :3x3; a size such as 6x6. */
    return g_strdup_printf(MSG("%s ends in \"%s\", which are not boxes of a %s puzzle, so it was not read."), place,
                           boxes, square_dimensions(size).text);
}
