#include "read/text/pencil_row.h"

#include "engine/core/bits.h"
#include "read/text/candidate_line.h"

#include <string.h>

#define BLANKS ".0_"

enum {
    ENTERED_MARK = 'u',
    MOST_SIGNS = 4,      /* in one word */
    MOST_LONE_SIGNS = 2, /* words with no digit; more are the blanks of a larger grid */
};

typedef struct {
    int digits;
    int value; /* if it has one digit */
    bool is_rising;
} PencilWord;

static bool parts_words(gunichar character) {
    return g_unichar_isspace(character) || is_bar(character) || character == ':';
}

/* False for a word with a blank or a repeated digit, or that is mostly something else. */
static bool read_word(const char *word, const char *end, PencilWord *marks) {
    int value = end - word == USUAL_SIZE ? candidate_places_read(word) : -1;
    if (value >= 0) {
        *marks = (PencilWord){.digits = USUAL_SIZE, .value = value, .is_rising = true};
        return true;
    }
    *marks = (PencilWord){.is_rising = true};
    unsigned seen = 0;
    int signs = 0;
    for (const char *at = word; at < end; at++) {
        int digit = g_ascii_digit_value(*at);
        if (strchr(BLANKS, *at) || (digit > 0 && seen & value_bit(digit)))
            return false;
        if (digit < 0) {
            signs += *at != ',';
            continue;
        }
        marks->is_rising &= value_bit(digit) > seen;
        marks->value = marks->digits++ ? 0 : digit;
        seen |= value_bit(digit);
    }
    return signs <= MOST_SIGNS;
}

static const char *end_of_word(const char *at) {
    while (*at && !parts_words(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

bool pencil_row_read(const char *line, TextRow *row) {
    text_row_clear(row);
    int several = 0;
    int rising = 0;
    int lone_signs = 0;
    for (const char *at = line, *end; *at; at = *end ? g_utf8_next_char(end) : end) {
        end = end_of_word(at);
        PencilWord marks;
        if (!read_word(at, end, &marks) || row->count > USUAL_SQUARES)
            return false;
        lone_signs += end > at && !marks.digits;
        if (!marks.digits)
            continue;
        if (*at == ENTERED_MARK && marks.value)
            set_add(&row->entered, row->count);
        several += marks.digits > 1;
        rising += marks.digits > 1 && marks.is_rising;
        text_row_append(row, marks.value ? glyph_of_number(marks.value) : GLYPH_BLANK);
    }
    row->is_pencilled = true;
    /* Finished boxes or rows are words of different digits too, but in no order. */
    bool are_finished = several == row->count && rising < several;
    return (row->count == USUAL_SIZE || row->count == USUAL_SQUARES) && !are_finished &&
           lone_signs <= MOST_LONE_SIGNS && (several || set_count(&row->entered));
}
