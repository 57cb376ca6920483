#include "read/locate/cell_reading.h"

#include "engine/core/bits.h"
#include "engine/core/grid.h"
#include "read/plain_typing.h"
#include "read/thresholds.h"

#include <string.h>

enum {
    LONGEST_TEXT = 63,
    FEWEST_NOTES = 2,
    LAST_ASCII = 0x7f,
    MIDDLE_DOT = 0xb7,
    BULLET = 0x2022,
};

#define LARGEST_NUMBER 1e9

/* A solver leaves results such as 4.9999999999, which every spreadsheet shows as 5. */
#define ROUNDING_ERROR 1e-9

#define BLANKS ".-*_"
#define NOTE_SEPARATORS " ,;/|"

static const CellReading unreadable = {.type = READ_AS_UNREADABLE};

static gunichar simplify_character(gunichar character) {
    character = plain_character(character);
    if (g_unichar_isspace(character))
        return ' ';
    if (g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION || character == MIDDLE_DOT || character == BULLET)
        return '-';
    return character;
}

/* Reduces text to ASCII: any script's digits, any kind of space or dash. False if something else is in it. */
static bool simplify(const char *text, char simple[LONGEST_TEXT + 1]) {
    int length = 0;
    for (; *text && length < LONGEST_TEXT; text = g_utf8_next_char(text)) {
        gunichar character = simplify_character(g_utf8_get_char(text));
        if (is_invisible(character))
            continue;
        if (character > LAST_ASCII)
            return false;
        if (character != ' ' || (length && simple[length - 1] != ' '))
            simple[length++] = (char)character;
    }
    if (length && simple[length - 1] == ' ')
        length--;
    simple[length] = '\0';
    return !*text;
}

/* Pencil marks are different values, each one digit or, if `whole_numbers`, each as long as its separators say. */
static CellReading read_notes(const char *text, int size, bool whole_numbers) {
    CellReading notes = {.type = READ_AS_NOTES, .is_ordered = true};
    unsigned seen = 0;
    while (*(text += strspn(text, NOTE_SEPARATORS))) {
        int value = g_ascii_digit_value(*text++);
        if (value > 0 && whole_numbers && g_ascii_isdigit(*text))
            value = value * 10 + g_ascii_digit_value(*text++);
        if (value < 1 || value > size || (seen & value_bit(value)))
            return unreadable;
        notes.is_ordered &= value_bit(value) > seen;
        seen |= value_bit(value);
    }
    return bit_count(seen) >= FEWEST_NOTES ? notes : unreadable;
}

static CellReading value_or_zero(uint8_t value) {
    return (CellReading){.type = value ? READ_AS_VALUE : READ_AS_BLANK, .value = value, .is_zero = !value};
}

static CellReading read_number(double number, int size) {
    bool is_in_range = number >= -ROUNDING_ERROR && number < LARGEST_NUMBER;
    if (!is_in_range)
        return unreadable;
    long whole = (long)(number + 0.5);
    if (ABS(number - (double)whole) > ROUNDING_ERROR)
        return unreadable;
    if (whole <= size)
        return value_or_zero((uint8_t)whole);
    /* Every large number of a sheet comes this way, and printf() would take most of the time. */
    char digits[sizeof "1000000000"];
    char *first = digits + sizeof digits - 1;
    for (*first = '\0'; whole; whole /= 10)
        *--first = (char)('0' + whole % 10);
    return read_notes(first, size, false);
}

/* NumPy writes whole numbers as 5.000000000000000000e+00. */
static CellReading read_with_exponent(const char *text, int size) {
    char *end;
    double number = g_ascii_strtod(text, &end);
    return *end ? unreadable : read_number(number, size);
}

/* Data tools write whole numbers as 5.0, or 5,0. */
static bool is_zero_fraction(const char *text) {
    if (text[0] != '.' && text[0] != ',')
        return false;
    size_t zeros = strspn(text + 1, "0");
    return zeros && !text[1 + zeros];
}

static CellReading read_text(const char *text, int size) {
    if (!text[0] || (!text[1] && strchr(BLANKS, text[0])))
        return (CellReading){.type = READ_AS_BLANK};
    int letter = text[1] ? -1 : value_from_char(text[0]);
    if (letter > HIGHEST_DIGIT && letter <= size)
        return (CellReading){.type = READ_AS_VALUE, .value = (uint8_t)letter, .is_letter = true};
    const char *after_digits = text + strspn(text, G_CSET_DIGITS);
    if (after_digits != text) {
        if (strstr(after_digits, "e+") || strstr(after_digits, "E+"))
            return read_with_exponent(text, size);
        unsigned long number = strtoul(text, NULL, 10);
        if (number <= (unsigned long)size && (!*after_digits || is_zero_fraction(after_digits)))
            return value_or_zero((uint8_t)number);
    }
    CellReading notes = read_notes(text, size, false);
    if (notes.type != READ_AS_NOTES && size > HIGHEST_DIGIT && strpbrk(text, NOTE_SEPARATORS))
        return read_notes(text, size, true);
    return notes;
}

CellReading cell_reading_of(const Cell *cell, int size) {
    char simple[LONGEST_TEXT + 1];
    switch (cell ? (CellType)cell->type : CELL_EMPTY) {
    case CELL_NUMBER:
        return read_number(cell->number, size);
    case CELL_TEXT:
        return simplify(cell->text, simple) ? read_text(simple, size) : unreadable;
    case CELL_OTHER:
        return unreadable;
    case CELL_UNCALCULATED:
        return (CellReading){.type = READ_AS_UNCALCULATED};
    default:
        return (CellReading){.type = READ_AS_EMPTY};
    }
}

bool cell_is_block(const Cell *cell) {
    g_autofree char *text = cell && cell->type == CELL_TEXT ? g_strstrip(plain_typing(cell->text)) : NULL;
    return text && g_strv_contains((const char *[]){"#", "x", "X", "■", "█", NULL}, text);
}

bool cell_is_play_note(const Cell *cell) {
    if (!cell || cell->type != CELL_TEXT)
        return cell && cell->type == CELL_NUMBER && cell->number < -ROUNDING_ERROR;
    g_autofree char *plain = g_utf8_normalize(cell->text, -1, G_NORMALIZE_NFKC);
    char simple[LONGEST_TEXT + 1];
    if (!simplify(plain, simple))
        return false;
    bool is_strike = simple[0] == '-' && strpbrk(simple, G_CSET_DIGITS) &&
                     !simple[strspn(simple, "-" G_CSET_DIGITS NOTE_SEPARATORS)];
    return is_strike || g_str_equal(simple, "?");
}

bool cells_are_alike(const Cell *a, const Cell *b) {
    if (a->type != b->type)
        return false;
    if (a->type == CELL_TEXT || a->type == CELL_OTHER)
        return g_str_equal(a->text, b->text);
    return a->type != CELL_NUMBER || a->number == b->number;
}
