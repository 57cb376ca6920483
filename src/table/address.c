#include "table/address.h"

#include <glib.h>

static int column_name_length(int column) {
    if (column < COLUMN_LETTERS)
        return 1;
    return column < COLUMN_LETTERS + COLUMN_LETTERS * COLUMN_LETTERS ? 2 : 3;
}

A1 column_name(int column) {
    A1 name = {""};
    for (int i = column_name_length(column) - 1; i >= 0; i--) {
        name.text[i] = (char)('A' + column % COLUMN_LETTERS);
        column = column / COLUMN_LETTERS - 1;
    }
    return name;
}

A1 address_reference(Address address, Anchoring anchoring) {
    const char *before_column = anchoring & FIXED_COLUMN ? "$" : "";
    const char *before_row = anchoring & FIXED_ROW ? "$" : "";
    A1 name;
    g_snprintf(name.text, sizeof name.text, "%s%s%s%d", before_column, column_name(address.column).text, before_row,
               address.row + 1);
    return name;
}

A1 address_name(Address address) {
    return address_reference(address, RELATIVE);
}

A1 range_reference(Range range, Anchoring anchoring) {
    A1 name = address_reference(range_corner(range), anchoring);
    if (range.top != range.bottom || range.left != range.right) {
        g_strlcat(name.text, ":", sizeof name.text);
        g_strlcat(name.text, address_reference((Address){range.bottom, range.right}, anchoring).text, sizeof name.text);
    }
    return name;
}

A1 range_name(Range range) {
    return range_reference(range, RELATIVE);
}

/* From 1 for A to 26 for Z, in either case: ASCII keeps that in the low five bits. */
static int letter_number(char letter) {
    return letter & 0x1f;
}

/* Returns the text after the address, or NULL. It stops at the sheet's edge, long before a number can overflow. */
static const char *scan_address(const char *text, Address *address) {
    if (*text == '$')
        text++;
    int column = 0;
    for (; g_ascii_isalpha(*text) && column <= SHEET_COLUMNS; text++)
        column = column * COLUMN_LETTERS + letter_number(*text);
    if (*text == '$')
        text++;
    int row = 0;
    for (; g_ascii_isdigit(*text) && row <= SHEET_ROWS; text++)
        row = row * 10 + (*text - '0');
    *address = (Address){row - 1, column - 1};
    return address_is_on_sheet(*address) ? text : NULL;
}

bool address_parse(const char *text, Address *address) {
    text = scan_address(text, address);
    return text && !*text;
}

bool range_parse(const char *text, Range *range) {
    Address first;
    text = scan_address(text, &first);
    Address last = first;
    if (text && *text == ':')
        text = scan_address(text + 1, &last);
    *range = range_around(range_at(first, 1, 1), last);
    return text && !*text;
}

Range range_around(Range range, Address address) {
    return (Range){
        .top = MIN(range.top, address.row),
        .left = MIN(range.left, address.column),
        .bottom = MAX(range.bottom, address.row),
        .right = MAX(range.right, address.column),
    };
}
