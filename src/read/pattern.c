#include "read/pattern.h"

#include "read/locate/cell_reading.h"

#include <string.h>

#define HOW_TO "Draw it as a square of 1 (show) and 0 (hide), such as 9 rows of 9."

enum { SMALLEST = 4, LONGEST_TEXT = 1 << 16 };

/* 1, 0, or -1 for anything else. */
static int bit_at(const Sheet *sheet, int row, int column) {
    CellReading mark = cell_reading_of(sheet_cell(sheet, (Address){row, column}), MAX_SIZE);
    return mark.value == 1 ? 1 : mark.is_zero ? 0 : -1;
}

/* The side of the largest square of ones and zeros with this corner, up to one too many. */
static int side_from(const Sheet *sheet, Address corner) {
    for (int side = 0; side <= MAX_SIZE; side++)
        for (int i = 0; i <= side; i++)
            if (bit_at(sheet, corner.row + side, corner.column + i) < 0 ||
                bit_at(sheet, corner.row + i, corner.column + side) < 0)
                return side;
    return MAX_SIZE + 1;
}

static bool is_corner(const Sheet *sheet, Address at) {
    return (bit_at(sheet, at.row - 1, at.column) < 0 || bit_at(sheet, at.row - 1, at.column + 2) < 0) &&
           (bit_at(sheet, at.row, at.column - 1) < 0 || bit_at(sheet, at.row + 2, at.column - 1) < 0);
}

/* Whether a whole further row or column of ones and zeros goes on past the square, so that it is only a part. */
static bool goes_on(const Sheet *sheet, Range square) {
    bool below = true;
    bool beside = true;
    for (int i = 0; i < range_rows(square); i++) {
        below &= bit_at(sheet, square.bottom + 1, square.left + i) >= 0;
        beside &= bit_at(sheet, square.top + i, square.right + 1) >= 0;
    }
    return below || beside;
}

/* The largest full square; or, where blanks stand for zeros, the square that just holds all the ones. */
static Range find_square(const Sheet *sheet) {
    Range best = {0, 0, -1, -1};
    Range ones = {SHEET_ROWS, SHEET_COLUMNS, -1, -1};
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        Address at = cell_address(cell);
        int bit = bit_at(sheet, at.row, at.column);
        ones = bit >= 0 ? range_around(ones, at) : ones;
        int side = bit >= 0 && is_corner(sheet, at) ? side_from(sheet, at) : 0;
        if (side > range_rows(best) && !goes_on(sheet, range_at(at, side, side)))
            best = range_at(at, side, side);
    }
    bool is_outlined = range_rows(ones) == range_columns(ones) && range_rows(ones) <= MAX_SIZE;
    return is_outlined && range_rows(ones) > range_rows(best) + 1 ? ones : best;
}

static bool read_cells(const Table *table, SquareSet *pattern, int *size, GError **error) {
    for (guint i = 0; i < table->sheets->len; i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        Range square = find_square(sheet);
        *size = range_rows(square);
        if (*size < SMALLEST || *size > MAX_SIZE)
            continue;
        for (int at = 0; at < *size * *size; at++)
            if (bit_at(sheet, square.top + at / *size, square.left + at % *size) == 1)
                set_add(pattern, at);
        return true;
    }
    return fail(error, FAIL_CONTENT, "it holds no pattern. " HOW_TO);
}

/* A line's ones and zeros, where `#`, `x` and `*` also show and `.` also hides; none if it holds anything else. */
static void append_bits(GString *bits, const char *line) {
    if (line[strspn(line, "01#xX*. \t,;|")])
        return;
    for (; *line; line++)
        if (strchr("01#xX*.", *line))
            g_string_append_c(bits, *line == '0' || *line == '.' ? '0' : '1');
}

static bool read_lines(Text *text, SquareSet *pattern, int *size, GError **error) {
    while (!text->has_ended && text->text->len <= LONGEST_TEXT)
        if (!text_read_more(text, error))
            return false;
    g_auto(GStrv) lines = g_strsplit_set(text->text->str, "\r\n", 0);
    g_autoptr(GString) bits = g_string_new("");
    gsize width = 0;
    for (char **line = lines; *line; line++) {
        gsize before = bits->len;
        append_bits(bits, *line);
        if (bits->len - before < SMALLEST)
            g_string_truncate(bits, before);
        else if (width && bits->len - before != width)
            return fail(error, FAIL_CONTENT, "its rows have %zu and %zu squares. " HOW_TO, width, bits->len - before);
        else
            width = bits->len - before;
    }
    for (*size = SMALLEST; *size < MAX_SIZE && (gsize)*size * (gsize)*size < bits->len;)
        ++*size;
    if ((gsize)*size * (gsize)*size != bits->len || (width != bits->len && width != (gsize)*size))
        return fail(error, FAIL_CONTENT, "it holds no square pattern. " HOW_TO);
    for (int square = 0; square < *size * *size; square++)
        if (bits->str[square] == '1')
            set_add(pattern, square);
    return true;
}

bool pattern_read(Source *source, SquareSet *pattern, int *size, GError **error) {
    *pattern = (SquareSet){{0}};
    return source_table(source) ? read_cells(source_table(source), pattern, size, error)
                                : read_lines(&source->text, pattern, size, error);
}
