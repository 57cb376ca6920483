#include "read/text/text_row.h"

#include "read/text/sudoku_line.h"

#include <glib.h>
#include <string.h>

#define ASCII_DECORATION "|!+,;:[]{}()\"'/"
#define RULE_CHARACTERS "-=_*.~"

enum {
    FIRST_NON_ASCII = 0x80,
    MIDDLE_DOT = 0xb7,
    FIRST_BOX_DRAWING = 0x2500,
    BOX_DRAWING_BAR = 0x2502,
    LAST_BOX_DRAWING = 0x257f,
};

/* The sizes whose values may be written with two digits. */
static const int two_digit_sizes[] = {12, MAX_SIZE};

static bool is_decoration(gunichar character) {
    if (g_unichar_isspace(character))
        return true;
    if (character < FIRST_NON_ASCII)
        return strchr(ASCII_DECORATION, (char)character) != NULL;
    return character >= FIRST_BOX_DRAWING && character <= LAST_BOX_DRAWING;
}

static bool is_bar(gunichar character) {
    return character == '|' || character == '!' || character == BOX_DRAWING_BAR;
}

/* Dashes are blanks in `- - 3`, but a line with no other square and a run of them is a rule. */
static bool is_rule(const char *line) {
    for (const char *at = line; *at; at = g_utf8_next_char(at))
        if (!is_decoration(g_utf8_get_char(at)) && !strchr(RULE_CHARACTERS, *at))
            return false;
    return strchr(line, '=') || strstr(line, "---") || strstr(line, "___") || strstr(line, "-+");
}

static bool holds_only(const char *line, char character) {
    const char accepted[] = {character, '\0'};
    return !line[strspn(line, accepted)];
}

static void clear_counts(TextRow *row) {
    row->count = 0;
    row->highest = 0;
    row->box_columns = 0;
    row->strange = 0;
}

/* `joins_digits` reads two digits that touch as one number. */
static void read_squares(const char *line, bool joins_digits, TextRow *row) {
    clear_counts(row);
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!row->box_columns && is_bar(character))
            row->box_columns = row->count;
        if (is_decoration(character))
            continue;
        int value = g_unichar_isdigit(character) ? g_unichar_digit_value(character) : sudoku_line_value(*at);
        if (joins_digits && value > 0 && g_ascii_isdigit(at[0]) && g_ascii_isdigit(at[1])) {
            at++;
            value = value * 10 + *at - '0';
        }
        row->strange += value < 0 && character != MIDDLE_DOT;
        row->highest = MAX(row->highest, value);
        if (row->count == MAX_SQUARES) {
            row->count = -1;
            return;
        }
        row->values[row->count++] = (uint8_t)MAX(value, 0);
    }
}

/* Whether separators part the squares, so that two digits that touch can be one number. */
static bool is_spaced(const char *line) {
    for (const char *at = line; *at; at++)
        if (g_ascii_isalnum(at[0]) && g_ascii_isalnum(at[1]) && g_ascii_isalnum(at[2]))
            return false;
    return strpbrk(line, " \t,;") && !strstr(line, "..");
}

/* Whether the squares are a row or the whole of a grid that has values of two digits. */
static bool suits_two_digit_size(const TextRow *row) {
    for (size_t i = 0; i < G_N_ELEMENTS(two_digit_sizes); i++) {
        int size = two_digit_sizes[i];
        if (row->count == size || row->count == size * size)
            return row->highest <= MAX_SIZE;
    }
    return false;
}

void text_row_read(const char *line, char blank, TextRow *row) {
    if (is_rule(line) && !holds_only(line, blank)) {
        clear_counts(row);
        return;
    }
    if (is_spaced(line)) {
        read_squares(line, true, row);
        if (suits_two_digit_size(row))
            return;
    }
    read_squares(line, false, row);
}
