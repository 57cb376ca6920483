/* Cells and ranges, counted from 0, and their A1 names. */
#pragma once

#include <stdbool.h>

enum { SHEET_ROWS = 1048576, SHEET_COLUMNS = 16384 };

typedef struct {
    int row, column;
} Address;

typedef struct {
    int top, left, bottom, right; /* inclusive */
} Range;

/* A name returned by value, so that it can stand in an argument list: `address_name(cell).text`. */
typedef struct {
    char text[32];
} A1;

/* Which parts of a reference are fixed with `$`. */
typedef enum { RELATIVE = 0, FIXED_ROW = 1, FIXED_COLUMN = 2, FIXED = 3 } Anchoring;

/* Columns are named A to Z, then AA to ZZ, and so on. */
enum { COLUMN_LETTERS = 26 };

A1 column_name(int column);
A1 address_reference(Address address, Anchoring anchoring);
A1 address_name(Address address);

/* A range of one cell is named as that cell. */
A1 range_reference(Range range, Anchoring anchoring);
A1 range_name(Range range);

/* Both read the whole text, in either case and with or without `$`. A range may be one cell. */
bool address_parse(const char *text, Address *address);
bool range_parse(const char *text, Range *range);

static inline Address address_plus(Address address, int rows, int columns) {
    return (Address){address.row + rows, address.column + columns};
}

static inline Range range_at(Address corner, int rows, int columns) {
    return (Range){corner.row, corner.column, corner.row + rows - 1, corner.column + columns - 1};
}

static inline Address range_corner(Range range) {
    return (Address){range.top, range.left};
}

static inline int range_rows(Range range) {
    return range.bottom - range.top + 1;
}

static inline int range_columns(Range range) {
    return range.right - range.left + 1;
}

static inline bool range_equal(Range a, Range b) {
    return a.top == b.top && a.left == b.left && a.bottom == b.bottom && a.right == b.right;
}

static inline bool range_overlaps(Range a, Range b) {
    return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

static inline bool range_holds(Range range, Address address) {
    return range_overlaps(range, range_at(address, 1, 1));
}

static inline bool range_is_on_sheet(Range range) {
    return range.top >= 0 && range.left >= 0 && range.bottom < SHEET_ROWS && range.right < SHEET_COLUMNS;
}

static inline bool address_is_on_sheet(Address address) {
    return range_is_on_sheet(range_at(address, 1, 1));
}

/* The smallest range that holds both. */
Range range_around(Range range, Address address);

/* Negative, zero or positive, in reading order. */
static inline int address_compare(Address a, Address b) {
    return a.row != b.row ? a.row - b.row : a.column - b.column;
}

/* The same for sorting, with a pointer to each. */
static inline int compare_addresses(const void *a, const void *b) {
    return address_compare(*(const Address *)a, *(const Address *)b);
}
