#include "read/text/barred_row.h"

#include "read/thresholds.h"

#include <string.h>

enum { MOST_PARTS = 2 * MAX_SIZE, NARROWEST_BOX = 3, WIDEST_BOX = 4 };

/* What stands between two bars, or between a bar and an end of the line. */
typedef struct {
    const char *text;
    int length;
} Part;

/* Returns how many, or 0 if there are too many. */
static int split_at_bars(const char *line, Part parts[MOST_PARTS]) {
    int count = 0;
    for (const char *at = line;; at = g_utf8_next_char(at)) {
        if (*at && !is_bar(g_utf8_get_char(at)))
            continue;
        if (count == MOST_PARTS)
            return 0;
        parts[count++] = (Part){line, (int)(at - line)};
        if (!*at)
            return count;
        line = g_utf8_next_char(at);
    }
}

static Part trimmed(Part part) {
    for (; part.length && g_ascii_isspace(part.text[0]); part.length--)
        part.text++;
    while (part.length && g_ascii_isspace(part.text[part.length - 1]))
        part.length--;
    return part;
}

static bool append_square(Part part, TextRow *row) {
    Part word = trimmed(part);
    Glyph glyph;
    if (!glyph_of_word(word.text, (size_t)word.length, &glyph) ||
        (word.length && glyph_is_blank(glyph) && glyph != GLYPH_X))
        return false;
    text_row_append(row, glyph);
    return true;
}

/* Where gaps are spaces, two bars that touch are the wall of a box. */
static bool read_square_to_part(const Part *parts, int count, bool is_padded, TextRow *row) {
    text_row_clear(row);
    bool has_pairs = false;
    for (int i = 0; i < count; i++) {
        if ((parts[i].length || !is_padded) && !append_square(parts[i], row))
            return false;
        Part word = trimmed(parts[i]);
        has_pairs |= g_utf8_strlen(word.text, word.length) > 1;
    }
    /* In a small grid, `|01|03|` is two boxes. */
    return is_row_length(row->count) && (row->highest <= row->count || !row->numbers) &&
           (!has_pairs || row->count > USUAL_SIZE);
}

/* The squares of a box touch, or have one space between them and at each end, or have a space on either side. */
static bool append_box(Part part, int squares, TextRow *row) {
    enum { TOUCHING = 1, ONE_SPACE, TWO_SPACES };
    int step = part.length / squares;
    int margin = part.length % squares;
    if (step < TOUCHING || step > TWO_SPACES || margin != (step == ONE_SPACE))
        return false;
    for (int square = 0; square < squares; square++)
        if (!append_square((Part){part.text + square * step, step}, row))
            return false;
    return !margin || part.text[part.length - 1] == ' ';
}

static bool read_box_to_part(const Part *parts, int count, TextRow *row) {
    text_row_clear(row);
    if (count < NARROWEST_BOX || count > WIDEST_BOX)
        return false;
    for (int i = 0; i < count; i++) {
        bool is_ascii = g_utf8_strlen(parts[i].text, parts[i].length) == parts[i].length;
        if (!is_ascii || parts[i].length != parts[0].length || !append_box(parts[i], count, row))
            return false;
    }
    return row->highest <= row->count;
}

static bool read_parts(const Part *parts, int count, bool is_padded, TextRow *row) {
    return read_square_to_part(parts, count, is_padded, row) || read_box_to_part(parts, count, row);
}

/* An X among digits is a written blank, but among letters and gaps it is a letter. */
static bool has_only_gaps_as_blanks(const TextRow *row) {
    int gaps = 0;
    for (int i = 0; i < row->count; i++)
        gaps += row->glyphs[i] == GLYPH_BLANK;
    return gaps && (gaps == row->blanks || (!row->numbers && row->blanks < row->count));
}

bool barred_row_read(const char *line, TextRow *row) {
    Part parts[MOST_PARTS];
    int count = split_at_bars(line, parts);
    if (count < NARROWEST_BOX)
        return false;
    bool is_padded = strchr(trimmed((Part){line, (int)strlen(line)}).text, ' ') != NULL;
    bool is_framed = !trimmed(parts[0]).length && !trimmed(parts[count - 1]).length;
    bool is_read = (is_framed && read_parts(parts + 1, count - 2, is_padded, row)) ||
                   ((!is_framed || !is_padded) && read_parts(parts, count, is_padded, row));
    row->has_gaps = true;
    return is_read && has_only_gaps_as_blanks(row) && (!row->zeros || row->count > USUAL_SIZE);
}
