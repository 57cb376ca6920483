#include "read/pattern.h"

#include "read/locate/cell_reading.h"
#include "read/locate/ranges.h"
#include "read/plain_typing.h"
#include "read/thresholds.h"

#include <string.h>

#define SHOWING "1#xX*"
#define HIDING "0."
#define SEPARATORS " \t,;|"

enum { LONGEST_TEXT = 1 << 16 };

static bool shows(const Sheet *sheet, int row, int column) {
    return cell_reading_of(sheet_cell(sheet, (Address){row, column}), MAX_SIZE).value == 1;
}

/* Whether a cell holds 1 or 0. */
static bool is_bit(const Sheet *sheet, int row, int column) {
    CellReading reading = cell_reading_of(sheet_cell(sheet, (Address){row, column}), MAX_SIZE);
    return reading.value == 1 || reading.is_zero;
}

/* The side of the largest square of bits with this corner, up to one too many. */
static int side_from(const Sheet *sheet, Address corner) {
    for (int side = 0; side <= MAX_SIZE; side++)
        for (int i = 0; i <= side; i++)
            if (!is_bit(sheet, corner.row + side, corner.column + i) ||
                !is_bit(sheet, corner.row + i, corner.column + side))
                return side;
    return MAX_SIZE + 1;
}

/* Headers that count up begin with a 1 too, so the third cell along is asked as well. */
static bool is_corner(const Sheet *sheet, Address at) {
    bool has_bits_above = is_bit(sheet, at.row - 1, at.column) && is_bit(sheet, at.row - 1, at.column + 2);
    bool has_bits_beside = is_bit(sheet, at.row, at.column - 1) && is_bit(sheet, at.row + 2, at.column - 1);
    return !has_bits_above && !has_bits_beside;
}

/* Whether a whole further row or column of bits goes on past the square, so that it is only a part. */
static bool goes_on(const Sheet *sheet, Range square) {
    bool below = true;
    bool beside = true;
    for (int i = 0; i < range_rows(square); i++) {
        below &= is_bit(sheet, square.bottom + 1, square.left + i);
        beside &= is_bit(sheet, square.top + i, square.right + 1);
    }
    return below || beside;
}

/* The largest full square; or, where blanks stand for zeros, the square that just holds all the bits. */
static Range find_square(const Sheet *sheet) {
    Range largest = range_at((Address){0, 0}, 0, 0);
    Range extent = EMPTY_EXTENT;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        Address at = cell_address(cell);
        if (!is_bit(sheet, at.row, at.column))
            continue;
        extent = range_around(extent, at);
        int side = is_corner(sheet, at) ? side_from(sheet, at) : 0;
        if (side > range_rows(largest) && !goes_on(sheet, range_at(at, side, side)))
            largest = range_at(at, side, side);
    }
    bool is_square = range_rows(extent) == range_columns(extent) && range_rows(extent) <= MAX_SIZE;
    return is_square && range_rows(extent) > range_rows(largest) + 1 ? extent : largest;
}

static bool read_cells(const Table *table, SquareSet *pattern, int *size, GError **error) {
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        Range range = find_square(sheet);
        int side = range_rows(range);
        if (side < SMALLEST_SUDOKU || side > MAX_SIZE)
            continue;
        for (int square = 0; square < side * side; square++)
            if (shows(sheet, range.top + square / side, range.left + square % side))
                set_add(pattern, square);
        *size = side;
        return true;
    }
    return fail(error, FAIL_CONTENT,
                "it holds no pattern. Draw it as a square of 1 (show) and 0 (hide), such as 9 rows of 9.");
}

/* Appends a line's squares and returns how many: none if it is too short for a row, or holds anything else. */
static gsize append_row(GString *squares, const char *line) {
    if (line[strspn(line, SHOWING HIDING SEPARATORS)])
        return 0;
    gsize before = squares->len;
    for (; *line; line++)
        if (!strchr(SEPARATORS, *line))
            g_string_append_c(squares, *line);
    if (squares->len - before < SMALLEST_SUDOKU)
        g_string_truncate(squares, before);
    return squares->len - before;
}

/* The size of grid that has so many squares, or 0. */
static int side_for(gsize squares) {
    for (gsize side = SMALLEST_SUDOKU; side <= MAX_SIZE; side++)
        if (side * side == squares)
            return (int)side;
    return 0;
}

static bool read_lines(Text *text, SquareSet *pattern, int *size, GError **error) {
    while (!text->has_ended && text->text->len <= LONGEST_TEXT)
        if (!text_read_more(text, error))
            return false;
    g_autofree char *plain = plain_typing(text->text->str);
    g_auto(GStrv) lines = g_strsplit_set(plain, "\r\n", 0);
    g_autoptr(GString) squares = g_string_new("");
    gsize width = 0;
    for (char **line = lines; *line; line++) {
        gsize count = append_row(squares, *line);
        if (!count)
            continue;
        if (width && count != width)
            return fail(
                error, FAIL_CONTENT,
                /* TRANSLATORS: "it" is a file with a pattern of givens, whose rows are of two lengths. */
                "its rows have %d and %d squares. Draw it as a square of 1 (show) and 0 (hide), such as 9 rows of 9.",
                (int)width, (int)count);
        width = count;
    }
    int side = side_for(squares->len);
    bool is_one_line = width == squares->len;
    if (!side || (!is_one_line && width != (gsize)side))
        return fail(error, FAIL_CONTENT,
                    "it holds no square pattern. Draw it as a square of 1 (show) and 0 (hide), such as 9 rows of 9.");
    for (int square = 0; square < side * side; square++)
        if (strchr(SHOWING, squares->str[square]))
            set_add(pattern, square);
    *size = side;
    return true;
}

bool pattern_read(Source *source, SquareSet *pattern, int *size, GError **error) {
    *pattern = (SquareSet){{0}};
    const Table *table = source_table(source);
    return table ? read_cells(table, pattern, size, error) : read_lines(&source->text, pattern, size, error);
}
