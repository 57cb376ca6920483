#include "table/address.h"

#include <glib.h>

A1 column_name(int column) {
    A1 name = {""};
    int length = column < 26 ? 1 : column < 26 * 27 ? 2 : 3;
    for (; length > 0; column = column / 26 - 1)
        name.text[--length] = (char)('A' + column % 26);
    return name;
}

A1 address_reference(Address address, Anchoring anchoring) {
    A1 name;
    g_snprintf(name.text, sizeof name.text, "%s%s%s%d", anchoring & FIXED_COLUMN ? "$" : "",
               column_name(address.column).text, anchoring & FIXED_ROW ? "$" : "", address.row + 1);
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

/* Returns the text after the address, or NULL. */
static const char *scan_address(const char *text, Address *address) {
    int column = 0;
    int row = 0;
    for (text += *text == '$'; g_ascii_isalpha(*text) && column <= SHEET_COLUMNS; text++)
        column = column * 26 + (*text & 0x1f);
    for (text += *text == '$'; g_ascii_isdigit(*text) && row <= SHEET_ROWS; text++)
        row = row * 10 + (*text - '0');
    *address = (Address){row - 1, column - 1};
    return range_is_on_sheet(range_at(*address, 1, 1)) ? text : NULL;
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
    *range = (Range){MIN(first.row, last.row), MIN(first.column, last.column), MAX(first.row, last.row),
                     MAX(first.column, last.column)};
    return text && !*text;
}

Range range_around(Range range, Address address) {
    return (Range){MIN(range.top, address.row), MIN(range.left, address.column), MAX(range.bottom, address.row),
                   MAX(range.right, address.column)};
}
