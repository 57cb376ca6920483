#include "read/text/row_line.h"

#include "engine/core/bits.h"
#include "read/text/barred_row.h"
#include "read/text/pencil_row.h"
#include "read/thresholds.h"

#include <string.h>

#define RULE_CHARACTERS "-=_*.~"

static bool is_rule_character(gunichar character) {
    return is_decoration(character) || g_utf8_strchr(RULE_CHARACTERS "–—", -1, character);
}

/* As in `o-------o-------o`, for no row has the letter O twice. */
static bool is_round_crossing(const char *line, const char *at) {
    return g_ascii_tolower(*at) == 'o' && (strchr(line, *at) != at || strchr(at + 1, *at));
}

/* Dashes are blanks in `- - 3`, but a line with no other square and a run of them, or a crossing, is a rule. */
static bool is_rule(const char *line) {
    for (const char *at = line; *at; at = g_utf8_next_char(at))
        if (!is_rule_character(g_utf8_get_char(at)) && !is_round_crossing(line, at))
            return false;
    return strpbrk(line, "=~") || strstr(line, "---") || strstr(line, "___") || strstr(line, "——") ||
           (strchr(line, '-') && strpbrk(line, "+:"));
}

static void note_bar(gunichar character, TextRow *row) {
    if (!row->box_columns && is_bar(character))
        row->box_columns = row->count;
}

/* A square to a character. */
static void read_characters(const char *line, bool plus_is_blank, TextRow *row) {
    text_row_clear(row);
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        note_bar(character, row);
        if (plus_is_blank && character == '+')
            text_row_append(row, GLYPH_BLANK);
        else if (!is_decoration(character))
            text_row_append(row, glyph_of_character(character));
    }
}

/* A plus sign after an `e` is that of an exponent. */
static bool parts_words(const char *word, const char *at, bool plus_is_blank) {
    if (*at == '+')
        return !plus_is_blank && (at == word || at[-1] != 'e');
    return !*at || is_decoration(g_utf8_get_char(at));
}

/* A square to a word. False if some word is no square. */
static bool read_words(const char *line, bool plus_is_blank, TextRow *row) {
    text_row_clear(row);
    const char *word = line;
    for (const char *at = line;; at = g_utf8_next_char(at)) {
        if (!parts_words(word, at, plus_is_blank))
            continue;
        Glyph glyph;
        if (!glyph_of_word(word, (size_t)(at - word), &glyph))
            return false;
        if (at > word)
            text_row_append(row, glyph == '+' ? GLYPH_BLANK : glyph);
        if (!*at)
            return true;
        note_bar(g_utf8_get_char(at), row);
        word = g_utf8_next_char(at);
    }
}

/* In a small grid, `12 34` and `1. .4` are boxes. */
static bool read_as_words(const char *line, TextRow *row) {
    if (!read_words(line, false, row))
        return false;
    if (row->count >= USUAL_SIZE)
        return row->highest <= (row->count > USUAL_SIZE ? MAX(row->count, MAX_SIZE) : USUAL_SIZE);
    return is_row_length(row->count) && row->highest <= row->count && strstr(line, "-1");
}

/* A plus sign is a crossing or a wall, unless the row has no other blanks and lacks just so many squares. */
static bool read_with_plus_as_blank(const char *line, TextRow *row) {
    if (!strchr(line, '+'))
        return false;
    if (!read_words(line, true, row))
        read_characters(line, true, row);
    int pluses = 0;
    for (const char *at = line; *at; at++)
        pluses += *at == '+';
    return row->blanks == pluses && !row->zeros && row->count >= USUAL_SIZE && is_row_length(row->count);
}

/* Between its boxes, a finished row may have two bars that touch with no blank between them. */
static bool is_finished_row(const TextRow *row) {
    unsigned values = 0;
    for (int i = 0; i < MIN(row->count, MAX_SIZE) && row->numbers == row->count; i++)
        values |= value_bit(glyph_value(row->glyphs[i]));
    return row->count > SMALLEST_SUDOKU && is_row_length(row->count) && values == (1U << row->count) - 1;
}

void row_line_read(const char *line, TextRow *row) {
    if (is_rule(line)) {
        text_row_clear(row);
        return;
    }
    read_characters(line, false, row);
    bool is_packed = (size_t)row->count == strlen(line);
    if (is_packed || (!strchr(line, ' ') && strstr(line, "||") && is_finished_row(row)))
        return;
    if (!barred_row_read(line, row) && !pencil_row_read(line, row) && !read_with_plus_as_blank(line, row) &&
        !read_as_words(line, row))
        read_characters(line, false, row);
}

void row_line_read_as_blanks(const char *line, char blank, int width, TextRow *row) {
    read_characters(line, false, row);
    if (row->count != width || line[strspn(line, (char[]){blank, ' ', '\0'})])
        text_row_clear(row);
}

/* Moves past a number or a letter, and returns what it counts; -1 for anything else. */
static int take_label(const char **at) {
    if (g_ascii_strncasecmp(*at, "row", strlen("row")) == 0)
        *at += strlen("row") + strspn(*at + strlen("row"), " ");
    else if (g_ascii_tolower(**at) == 'r' && g_ascii_isdigit((*at)[1]))
        ++*at;
    if (g_ascii_isalpha(**at))
        return g_ascii_toupper(*(*at)++) - 'A' + 1;
    int number = g_ascii_digit_value(**at);
    if (number >= 0 && g_ascii_isdigit(*++*at))
        number = number * 10 + g_ascii_digit_value(*(*at)++);
    return number;
}

int row_line_read_labelled(const char *line, TextRow *row) {
    const char *label = line + strspn(line, " \t");
    const char *after = label;
    int number = take_label(&after);
    const char *next = after + strspn(after, " ");
    bool is_set_apart = next - after > 1 || (*next && strchr(":)\t", *next)) || is_bar(g_utf8_get_char(next));
    if (number < 0 || !is_set_apart)
        return -1;
    g_autofree char *rest = g_strchomp(g_strdup(after));
    g_autofree char *copy = g_strdup_printf(" %.*s", (int)(after - label), label);
    row_line_read(rest, row);
    bool has_label_at_end = (!is_row_length(row->count) || row->strange) && g_str_has_suffix(rest, copy);
    if (has_label_at_end) {
        rest[strlen(rest) - strlen(copy)] = '\0';
        row_line_read(rest, row);
    }
    return number;
}
