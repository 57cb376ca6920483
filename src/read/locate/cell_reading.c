#include "read/locate/cell_reading.h"

#include "engine/core/bits.h"
#include "engine/core/grid.h"

#include <string.h>

enum { LONGEST_MARK = 63 };

#define DIGITS "0123456789"
#define NOTE_SEPARATORS " ,;/|"

/* Reduces text to ASCII: any script's digits, any kind of space or dash. False if something else is in it. */
static bool simplify(const char *text, char simple[LONGEST_MARK + 1]) {
    int length = 0;
    for (; *text && length < LONGEST_MARK; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (g_unichar_isdigit(character))
            character = '0' + (gunichar)g_unichar_digit_value(character);
        else if (g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_FORMAT)
            character = ' ';
        else if (g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION || character == 0xb7 || character == 0x2022)
            character = '-';
        if (character > 0x7f)
            return false;
        if (character != ' ' || (length && simple[length - 1] != ' '))
            simple[length++] = (char)character;
    }
    simple[length - (length && simple[length - 1] == ' ')] = '\0';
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
            return (CellReading){.type = READ_AS_UNREADABLE};
        notes.is_ordered &= value_bit(value) > seen;
        seen |= value_bit(value);
    }
    return bit_count(seen) >= 2 ? notes : (CellReading){.type = READ_AS_UNREADABLE};
}

static CellReading read_number(double number, int size) {
    /* A solver leaves results such as 4.9999999999, which every spreadsheet shows as 5. */
    long whole = number > -0.5 && number < 1e9 ? (long)(number + 0.5) : -1;
    if (whole < 0 || ABS(number - (double)whole) > 1e-9)
        return (CellReading){.type = READ_AS_UNREADABLE};
    if (whole <= size)
        return (CellReading){.type = whole ? READ_AS_VALUE : READ_AS_BLANK, .value = (uint8_t)whole, .is_zero = !whole};
    char digits[12];
    char *first = digits + sizeof digits - 1;
    for (*first = '\0'; whole; whole /= 10)
        *--first = (char)('0' + whole % 10);
    return read_notes(first, size, false);
}

static CellReading read_text(const char *text, int size) {
    if (!text[0] || (!text[1] && strchr(".-*_", text[0])))
        return (CellReading){.type = READ_AS_BLANK};
    int letter = text[1] ? -1 : value_from_char(text[0]);
    if (letter >= 10 && letter <= size)
        return (CellReading){.type = READ_AS_VALUE, .value = (uint8_t)letter, .is_letter = true};
    /* Data tools write whole numbers as 5.0, or 5,0. */
    const char *rest = text + strspn(text, DIGITS);
    bool is_whole = !*rest || ((*rest == '.' || *rest == ',') && rest[1] && !rest[1 + strspn(rest + 1, "0")]);
    /* NumPy writes them as 5.000000000000000000e+00. */
    if (rest != text && (strstr(rest, "e+") || strstr(rest, "E+"))) {
        char *end;
        double written = g_ascii_strtod(text, &end);
        return read_number(*end ? -1 : written, size);
    }
    unsigned long number = strtoul(text, NULL, 10);
    if (rest != text && is_whole && number <= (unsigned long)size)
        return (CellReading){
            .type = number ? READ_AS_VALUE : READ_AS_BLANK, .value = (uint8_t)number, .is_zero = !number};
    CellReading notes = read_notes(text, size, false);
    return notes.type == READ_AS_NOTES || size <= 9 || !strpbrk(text, NOTE_SEPARATORS) ? notes
                                                                                       : read_notes(text, size, true);
}

CellReading cell_reading_of(const Cell *cell, int size) {
    char simple[LONGEST_MARK + 1];
    switch (cell ? (CellType)cell->type : CELL_EMPTY) {
    case CELL_NUMBER:
        return read_number(cell->number, size);
    case CELL_TEXT:
        return simplify(cell->text, simple) ? read_text(simple, size) : (CellReading){.type = READ_AS_UNREADABLE};
    case CELL_OTHER:
        return (CellReading){.type = READ_AS_UNREADABLE};
    case CELL_UNCALCULATED:
        return (CellReading){.type = READ_AS_UNCALCULATED};
    default:
        return (CellReading){.type = READ_AS_EMPTY};
    }
}

bool cell_is_block(const Cell *cell) {
    g_autofree char *text = cell && cell->type == CELL_TEXT ? g_strstrip(g_strdup(cell->text)) : NULL;
    return text && g_strv_contains((const char *[]){"#", "x", "X", "■", "█", NULL}, text);
}
