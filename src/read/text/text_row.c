#include "read/text/text_row.h"

#include "read/text/line.h"

#include <glib.h>
#include <string.h>

static bool is_decoration(gunichar character) {
    bool is_box_drawing = character >= 0x2500 && character <= 0x257f;
    return g_unichar_isspace(character) || is_box_drawing ||
           (character < 0x80 && strchr("|!+,;:[]{}()\"'/", (char)character));
}

/* Dashes are blanks in `- - 3`, but a line with no other square and a run of them is a rule. */
static bool is_rule(const char *line) {
    for (const char *at = line; *at; at = g_utf8_next_char(at))
        if (!is_decoration(g_utf8_get_char(at)) && !strchr("-=_*.~", *at))
            return false;
    return strchr(line, '=') || strstr(line, "---") || strstr(line, "___") || strstr(line, "-+");
}

/* `numbers` reads digits that touch as one number. */
static void read_squares(const char *line, bool numbers, TextRow *row) {
    row->count = row->highest = row->strange = row->box_columns = 0;
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!row->box_columns && (character == '|' || character == '!' || character == 0x2502))
            row->box_columns = row->count;
        if (is_decoration(character))
            continue;
        int value = g_unichar_isdigit(character) ? g_unichar_digit_value(character) : line_value(*at);
        if (numbers && value > 0 && g_ascii_isdigit(at[0]) && g_ascii_isdigit(at[1]))
            value = value * 10 + *++at - '0';
        row->strange += value < 0 && character != 0xb7;
        row->highest = MAX(row->highest, value);
        if (row->count == MAX_SQUARES) {
            row->count = -1;
            return;
        }
        row->values[row->count++] = (uint8_t)MAX(value, 0);
    }
}

void text_row_read(const char *line, char blank, TextRow *row) {
    if (is_rule(line) && line[strspn(line, (char[]){blank, '\0'})]) {
        row->count = row->strange = 0;
        return;
    }
    /* Only 12x12 and 16x16 have two-digit numbers, and only separators can show them. */
    read_squares(line, true, row);
    bool is_large = row->count == 12 || row->count == 16 || row->count == 144 || row->count == MAX_SQUARES;
    bool is_spaced = false;
    for (const char *at = line; *at && !is_spaced; at++)
        is_spaced = g_ascii_isalnum(at[0]) && g_ascii_isalnum(at[1]) && g_ascii_isalnum(at[2]);
    is_spaced = !is_spaced && strpbrk(line, " \t,;") && !strstr(line, "..");
    if (!is_large || !is_spaced || row->highest > MAX_SIZE)
        read_squares(line, false, row);
}
